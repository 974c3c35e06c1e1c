choose-a-colour = Elige un color
swap-hands-with = Cambiar mano con
swap-choice = { $name } { uno-cards }
you-hold = Tienes { $count }
wait-for-me = Espérame: los bots juegan a mi señal
bluff-title = ¡Era un engaño!
no-bluff-title = Sin engaño
go-on = Continuar
bluffed = { $player ->
    [you] Tenías { lower-case-colour }: robas { $count }.
   *[other] { $player } tenía { lower-case-colour }: roba { $count }.
}
did-not-bluff = { $player ->
    [you] No tenías { lower-case-colour }. Quien te desafió roba { $count }.
   *[other] { $player } no tenía { lower-case-colour }. Robas { $count }.
}
latest-plays = Últimas jugadas
newest-first = Recientes primero
pause-resume = SEGUIR
pause-rules = REGLAS
pause-leave = SALIR
pause-summary = { $game }. Si sales, la partida se guarda.

hands-and-points = Manos y puntos
next-round = Otra ronda
leave = Salir
review = Repaso
wins = { $player ->
    [you] ¡Ganaste!
   *[other] ¡Gana { $player }!
}
wins-round = { $player ->
    [you] ¡Ganaste la ronda { $round }!
   *[other] ¡{ $player } gana la ronda { $round }!
}
wins-match = { $player ->
    [you] ¡Ganaste la partida!
   *[other] ¡{ $player } gana la partida!
}
points-gained = +{ points }
bot-level = { $level ->
    [easy] nivel { uno-easy }
    [medium] nivel { uno-medium }
    [hard] nivel { uno-hard }
   *[mixed] varios niveles
}
bots-at-level = { $count ->
    [one] { $count } bot de { bot-level }
   *[other] { $count } bots de { bot-level }
}
tally = { $hints ->
    [true] Has ganado { $won } de { $played } contra { bots-at-level }, con pistas.
   *[false] Has ganado { $won } de { $played } contra { bots-at-level }.
}
counted-apart = Las partidas en un dispositivo compartido se cuentan aparte de las tuyas.
share-together = Jugamos en grupo y { $player } ganó con { points } en { deal }. ¡Prueba el mismo reparto!
new-rating = { $way ->
    [up] Tu ranking: { $rating }, sube { $by }
    [down] Tu ranking: { $rating }, baja { $by }
   *[same] Tu ranking: { $rating }
}
pair-wins = { $player ->
    [you] ¡Ganaste con { $partner }!
   *[other] ¡Ganan { $player } y { $partner }!
}
pair-wins-round = { $player ->
    [you] ¡Ganaste la ronda { $round } con { $partner }!
   *[other] ¡{ $player } y { $partner } ganan la ronda { $round }!
}
pair-wins-match = { $player ->
    [you] ¡Ganaste la partida con { $partner }!
   *[other] ¡{ $player } y { $partner } ganan la partida!
}
after-round = Tras la ronda { $round } de { $rounds }
lead-is-shared = Hay empate en cabeza: se juega otra ronda.
tally-with-a-partner = Con pareja, ganaste { $won } de { $played } en esta mesa.
share-pair = Jugamos en grupo y { $name } y { $partner } ganaron con { points } en { deal }. ¡Prueba el mismo reparto!
house-rules = Reglas caseras
quick = Rápido
official = Oficial
partners-or-play-on = Las parejas ganan juntas, así que no siguen por los puestos.
partners-need-seats = Sin parejas: necesitan 4, 6, 8 o 10 asientos.
play-on-needs-seats = Para seguir por los puestos hacen falta tres o más.
