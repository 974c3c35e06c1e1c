good-choices = Elegiste bien { $good } de { $real } veces.
next-star = { $stars ->
    [0] Una estrella pide { $needed } aciertos, o ganar.
    [1] Dos estrellas piden { $needed } aciertos.
    [2] Tres estrellas piden { $needed } aciertos.
   *[3] ¡Nota máxima!
}
stars-take-more-choices = Para más estrellas hace falta una partida con más decisiones.
stars-with-hints = Para más estrellas, juega sin pistas.
no-stars = Esta vez no hay estrellas: tuviste muy poco que decidir.
your-stars = Tus estrellas
hards-result = { $won ->
    [true] Con tus cartas, el bot difícil ganó con { points }.
   *[false] Con tus cartas, el bot difícil perdió.
}
