next-star = { $stars ->
    [0] Tus errores costaron { cost-in-points } de probabilidad por ronda. Para una estrella: máximo { $most }, o ganar.
    [1] Tus errores costaron { cost-in-points } de probabilidad por ronda. Para dos estrellas: máximo { $most }.
    [2] Tus errores costaron { cost-in-points } de probabilidad por ronda. Para tres estrellas: máximo { $most }.
   *[3] Elegiste bien. ¡Nota máxima!
}
stars-with-hints = Para más estrellas, juega sin pistas.
