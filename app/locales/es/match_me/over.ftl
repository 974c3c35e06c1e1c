over-title = Resultado de Memoria
over-description = Cómo te fue en tu última partida de Memoria.
you-won = ¡Ganaste! :)
you-lost = Perdiste :(
tie = ¡Empate!
player-won = { $player ->
    [you] { you-won }
   *[other] ¡Gana { $player }!
}
time-left = Restante
winner = Gana
tied = Empata
replay = Jugar otra
share-party-win = { $player ->
    [you] Jugamos en grupo y gané con { pairs } en { deal }. ¡Prueba el mismo reparto!
   *[other] Jugamos en grupo y { $player } ganó con { pairs } en { deal }. ¡Prueba el mismo reparto!
}
share-party-tie = Jugamos en grupo y hubo empate a { pairs } en { deal }. ¡Prueba el mismo reparto!
seen-and-missed = { $count ->
    [one] Fallaste { $count } pareja que ya habías visto.
   *[other] Fallaste { $count } parejas que ya habías visto.
}
missed-times = { $count ->
    [one] { $picture }, una vez
   *[other] { $picture }, { $count } veces
}
without-the-clock = Jugar sin reloj
next-star = { $stars ->
    [0] Haz todas las parejas y gana una estrella.
    [1] Ideal: { $par } jugadas. Con { $most } o menos, dos estrellas.
    [2] Ideal: { $par } jugadas. Con { $most } o menos, tres estrellas.
   *[3] Ideal: { $par } jugadas. ¡Nota máxima!
}
