bot-of = { $name } (bot)
one-round-means = Gana quien antes se quede sin cartas.
no-stacking-means = No se puede responder a un +2 ni a un +4. Robas y pierdes el turno.
same-stacking-means = Responde a un +2 con un +2, o a un +4 con un +4. Quien no pueda las roba todas.
mixed-stacking-means = Responde a un +2 con un +2 o un +4, y a un +4 con un +4. Quien no pueda las roba todas.
level-means = { $level ->
    [easy] Te lo ponen fácil.
    [hard] Cuentan las cartas.
   *[medium] Juegan con cabeza.
}
one-round-of-places-means = Gana quien termina primero.
to-points-means = Los puntos se suman de ronda en ronda, hasta que alguien llegue a { $points }.
rounds-mean = Los puntos se suman de ronda en ronda, y gana quien tenga más.
