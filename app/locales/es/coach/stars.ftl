good-choices = Elegiste bien { $good } de { $real } veces.
next-star = { $stars ->
    [0] Necesitabas { $needed }, o ganar, para una estrella.
    [1] Necesitabas { $needed } para dos estrellas.
    [2] Necesitabas { $needed } para tres estrellas.
   *[3] ¡Nota máxima!
}
stars-take-more-choices = Para más estrellas hace falta una partida con más decisiones.
stars-with-hints = Para más estrellas, juega sin pistas.
no-stars = Esta vez no hay estrellas: tuviste muy poco que decidir.
your-stars = Tus estrellas
