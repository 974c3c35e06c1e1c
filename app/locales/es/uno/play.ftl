play-title = Jugar al UNO
play-description = Juega al UNO contra bots, o con amigos en un mismo dispositivo.
shuffling = Barajando…
history = Jugadas
hint = Pista
draw = Robar
pass = Pasar
challenge = Desafiar
call = UNO!
draw-count = Robar { $count }
your-hand = Tu mano, { uno-cards }
catch = Atrapar
catch-player = Atrapar a { $player }
clockwise = Sentido horario.
anticlockwise = Sentido antihorario.
discard = { $card }, color { lower-case-colour }
discard-without-colour = { $card }, color sin elegir
seats = Asientos, en sentido horario
holds = { uno-cards }.
is-next = Juega después.
has-stand-in = Un bot juega en su lugar.
last-played = Jugó { $card }.
last-drew = Robó { $count }.
last-skipped = Perdió el turno.
next-move = Siguiente
sort = Ordenar
sorted-by-number = Orden por número.
sorted-by-colour = Orden por color.
wide = Ampliar
show-result = Resultado

caught = ¡Te vi!
bluff-stamp = ¡Engaño!
fair-stamp = ¡Legal!

pass-to = Pásaselo a { $player }
show-my-cards = Ver mis cartas
since-your-turn = Desde tu turno, recientes primero
hands-are-hidden = Las manos se ocultan mientras juegan los bots.
no-jump-in = Al compartir dispositivo, nadie puede colarse.

playable = Puedes jugar { $cards }.
nothing-playable = No tienes ninguna carta para jugar.
top-card = La carta de arriba es { $card }.
stack-is = Acumulado: { $count }.
has-cards = { $player ->
    [you] Tienes { uno-cards }.
   *[other] { $player } tiene { uno-cards }.
}

round-over = Fin de ronda
may-jump-in = ¡Puedes colarte!
play-or-pass = Juégala o pasa
draw-or-challenge = Roba { $count } o desafía
must-draw = Te toca: roba { $count }
stack-or-draw = Acumula o roba { $count }
turn = { $player ->
    [you] Te toca
   *[other] Turno de { $player }
}
call-now = ¡Di UNO!
exposed = ¡Atrapa a { $player }!

must-play-if-able = Si puedes, debes jugar.
call-first = ¡Primero di UNO!
not-your-turn = Espera tu turno.
only-the-drawn-card = Ahora solo puedes jugar la carta que robaste.
does-not-stack = Esa no se acumula sobre { $card }.
holds-the-colour = No vale si tienes una carta { colour-feminine }.
does-not-match = Juega { lower-case-colour }, cualquier { rank } o un comodín.
does-not-match-wild = Juega { lower-case-colour } o un comodín.

learn = Aprende
learn-by-playing = Aprende jugando
new-to-uno = ¿Primera vez? Toca «Aprende».
first-stack = Pásalo con otra del mismo tipo o roba el total.
first-challenge = ¿Un engaño? Desafía. Si era legal, robas 6.
first-seven-zero = Un 7 intercambia dos manos. Un 0 las rota todas.
first-jump-in = Con una carta idéntica, cuélate fuera de turno.
first-partners = Tu pareja está enfrente. Basta con que termine uno.
first-several = Juega juntas las iguales: toca { play-several }.
first-play-on = Los demás siguen hasta que quede uno.

your-partner = Tu pareja es { $name }.
partners-hand = Mano de { $name }
has-not-called = ¡{ $name } no dijo UNO!
partner-of = { $player ->
    [you] Tu pareja.
   *[other] Pareja de { $player }.
}

out-stamp = ¡Fuera!
has-place = Puesto { $place }.
you-are-out = Quedaste en el puesto { $place }. Los demás siguen.
skip-to-the-end = Saltar al final

play-several = Jugar varias
put-back = Cancelar
choose-cards = Elige cartas
last-sets-the-colour = Toca cartas iguales. La última fija el color.
choose-another = Elige otra
play-cards = Jugar { uno-cards }
cards-chosen = Elegidas: { $count }.
one-card-again = De nuevo, una carta cada vez.
may-play-several = Puedes jugar varias a la vez.
nothing-goes-together = Ahora no tienes cartas que vayan juntas.
begin-with-a-lit-card = Empieza con una que encaje y tenga otras iguales.
only-alike-together = Solo van juntas las del mismo número o símbolo.
