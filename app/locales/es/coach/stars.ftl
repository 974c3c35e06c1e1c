good-choices = Buenas decisiones: { $good } de { $real }.
next-star = { $stars ->
    [0] Para una estrella: { $needed }, o ganar.
    [1] Para dos estrellas: { $needed }.
    [2] Para tres estrellas: { $needed }.
   *[3] ¡Nota máxima!
}
stars-take-more-choices = Para más estrellas hace falta una partida con más decisiones.
stars-with-hints = Para más estrellas, juega sin pistas.
no-stars = Esta vez no hay estrellas: tuviste muy poco que decidir.
