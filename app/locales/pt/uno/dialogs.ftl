choose-a-colour = Escolha uma cor
swap-hands-with = Trocar de mão com
swap-choice = { $name } { uno-cards }
you-hold = Você tem { $count }
wait-for-me = Espere por mim: bots jogam quando eu mandar
bluff-title = Era blefe!
no-bluff-title = Sem blefe
go-on = Continuar
bluffed = { $player ->
    [you] Você tinha { lower-case-colour } e compra { $count }.
   *[other] { $player } tinha { lower-case-colour } e compra { $count }.
}
did-not-bluff = { $player ->
    [you] Você não tinha { lower-case-colour }. Quem desafiou compra { $count }.
   *[other] { $player } não tinha { lower-case-colour }. Você compra { $count }.
}
latest-plays = Últimas jogadas
newest-first = Recentes primeiro
pause-resume = RETOMAR
pause-rules = REGRAS
pause-leave = SAIR
pause-summary = { $game }. Se você sair, o jogo fica salvo.

hands-and-points = Mãos e pontos
next-round = Nova rodada
leave = Sair
review = Rever
wins = { $player ->
    [you] Você venceu!
   *[other] { $player } venceu!
}
wins-round = { $player ->
    [you] Você venceu a rodada { $round }!
   *[other] { $player } venceu a rodada { $round }!
}
wins-match = { $player ->
    [you] Você venceu a partida!
   *[other] { $player } venceu a partida!
}
points-gained = +{ points }
bot-level = { $level ->
    [easy] de nível { uno-easy }
    [medium] de nível { uno-medium }
    [hard] de nível { uno-hard }
   *[mixed] de níveis mistos
}
bots-at-level = { uno-bots } { bot-level }
tally = { $hints ->
    [true] Você venceu { $won } de { $played } contra { bots-at-level }, com dicas.
   *[false] Você venceu { $won } de { $played } contra { bots-at-level }.
}
counted-apart = Jogos em grupo no mesmo aparelho são contados à parte dos seus.
share-together = Jogamos { deal }, e { $player } venceu com { points }. Tente a mesma partida!
new-rating = { $way ->
    [up] Seu ranking: { $rating }, subiu { $by }
    [down] Seu ranking: { $rating }, caiu { $by }
   *[same] Seu ranking: { $rating }
}
pair-wins = { $player ->
    [you] Você e { $partner } venceram!
   *[other] { $player } e { $partner } venceram!
}
pair-wins-round = { $player ->
    [you] Você e { $partner } venceram a rodada { $round }!
   *[other] { $player } e { $partner } venceram a rodada { $round }!
}
pair-wins-match = { $player ->
    [you] Você e { $partner } venceram a partida!
   *[other] { $player } e { $partner } venceram a partida!
}
after-round = Após a rodada { $round } de { $rounds }
lead-is-shared = A liderança está empatada: há mais uma rodada.
tally-with-a-partner = Em dupla, você venceu { $won } de { $played } nesta mesa.
share-pair = Jogamos { deal }, e { $name } e { $partner } venceram com { points }. Tente a mesma partida!
house-rules = Regras da casa
quick = Rápido
official = Oficial
partners-or-play-on = As duplas vencem juntas, então não continuam pelas posições.
partners-need-seats = Sem duplas: elas precisam de 4, 6, 8 ou 10 lugares.
play-on-needs-seats = Continuar pelas posições exige três ou mais.
