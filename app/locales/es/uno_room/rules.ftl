bot-of = { $name } (bot)
one-round-means = Gana quien antes se quede sin cartas.
no-stacking-means = No se puede responder a un +2 ni a un +4. Robas y pierdes el turno.
same-stacking-means = Responde a un +2 con un +2, o a un +4 con un +4. Quien no pueda las roba todas.
mixed-stacking-means = Responde a un +2 con un +2 o un +4, y a un +4 con un +4. Quien no pueda las roba todas.
challenges-mean = Un +4 puede ser un engaño. Si lo desafías y aciertas, quien lo jugó roba cuatro; si fallas, robas seis.
seven-zero-means = Un 7 cambia tu mano por la de quien elijas. Un 0 hace que todos pasen la suya.
jump-in-means = Juega una carta idéntica a la de arriba, aunque no sea tu turno.
draw-until-means = Cuando robas, sigues hasta que salga una carta que sirva.
must-play-means = No puedes robar ni pasar si tienes una carta que sirva.
level-means = { $level ->
    [easy] Te lo ponen fácil.
    [hard] Cuentan las cartas.
   *[medium] Juegan con cabeza.
}
one-round-of-places-means = Gana quien termina primero.
to-points-means = Los puntos se suman de ronda en ronda, hasta que alguien llegue a { $points }.
rounds-mean = Los puntos se suman de ronda en ronda, y gana quien tenga más.
partners-mean = Juegas con quien está enfrente. Si uno termina, ganan los dos.
open-hands-mean = Ves las cartas de tu pareja, y ella las tuyas.
play-on-means = Quien termina ocupa un puesto, y los demás siguen hasta que quede uno.
several-means = Las cartas del mismo número o símbolo pueden ir juntas. La última fija el color.
