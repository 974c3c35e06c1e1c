review-title = Repasar una ronda de UNO
review-description = Repasa una ronda de UNO jugada a jugada y mira dónde se decidió.
nothing-to-review = Termina una ronda de UNO y podrás repasarla aquí.
cannot-replay = Esa ronda no se puede repetir: falta parte de su historial.
whose-round = Ronda de
replay = Repetición
findings = Conclusiones
working = Calculando tus probabilidades…
previous-move = Jugada anterior
next-move = Jugada siguiente
move-slider = Jugada
move-of = { $number ->
    [0] El reparto.
   *[other] Jugada { $number } de { $last }.
}
face-up = Manos a la vista
chance-now = Probabilidad de ganar: { $chance }{"\u00A0"}%
chance-course = Empezaste con un { $start }{"\u00A0"}% de probabilidad. Entre tus jugadas, el máximo fue en la { $high_move }, con un { $highest }{"\u00A0"}%, y el mínimo en la { $low_move }, con un { $lowest }{"\u00A0"}%.
course = { $won ->
    [true] { chance-course } Al final ganaste.
   *[false] { chance-course } Al final perdiste.
}
never-moved = La ronda terminó antes de que pudieras jugar.
well-played = { $won ->
    [true] Una victoria bien jugada
   *[false] Perdiste, pero jugaste bien
}
no-mistakes = Con lo que podías saber, ninguna de tus jugadas fue claramente peor que la mejor.
too-few-choices = Muy pocas decisiones para valorar
made-for-you = Las jugadas que se hicieron por ti no se valoran: { $count } en esta ronda.
turning-points = { $count ->
    [one] { $count } jugada para aprender
   *[other] { $count } jugadas para aprender
}
start = { $start ->
    [good] Tus cartas te dieron un comienzo mejor de lo normal.
    [bad] Tus cartas te dieron un comienzo peor de lo normal.
   *[usual] Tus cartas te dieron un comienzo normal.
}
move-number = Jugada { $number }
you-drew = Decidiste robar.
did-not-call = No dijiste UNO.
better = Una jugada mejor
better-call = Di UNO: olvidarlo cuesta dos cartas.
worth = De 100 partidas, esa gana cerca de { $best }. La tuya, cerca de { $left }.
worth-a-little = Esa era un poco mejor que la tuya.
show = Ver
try-from-here = Probar desde aquí
try-again = Repetir este reparto
assumption = Tus jugadas se juzgan solo por lo que podías saber. Las probabilidades son las de quien sigue jugando como indica Pista.

practice-title = Práctica de UNO
practice-description = Vuelve a jugar un reparto de UNO que ya repasaste.
not-counted = Esta ronda no cuenta en tu progreso.

teams-chance = Probabilidad de que gane tu equipo: { $chance }{"\u00A0"}%
chance-of-a-place = Puedes esperar superar al { $chance }{"\u00A0"}% de los demás
course-in-places = Al principio podías esperar superar a { $start } de cada 100 rivales. Entre tus jugadas, el máximo fue { $highest }, en la jugada { $high_move }, y el mínimo { $lowest }, en la { $low_move }.
worth-in-places = Esa supera a unos { $best } de cada 100 rivales. La tuya, a unos { $left }.
well-played-round = Una ronda bien jugada
