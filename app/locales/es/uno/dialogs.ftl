choose-a-colour = Elige un color
swap-hands-with = Cambiar mano con
swap-choice = { $name } { uno-cards }
you-hold = Tienes { $count }
wait-for-me = Espérame: los bots juegan a mi señal
bluff-title = ¡Era un engaño!
no-bluff-title = Sin engaño
go-on = Continuar
bluffed = { $player ->
    [you] Tenías { lower-case-colour }: robas 4.
   *[other] { $player } tenía { lower-case-colour }: roba 4.
}
did-not-bluff = { $player ->
    [you] No tenías { lower-case-colour }. Quien te desafió roba 6.
   *[other] { $player } no tenía { lower-case-colour }. Robas 6.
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
