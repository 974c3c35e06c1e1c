play-title = Jogar Siga o Mestre
play-description = Veja os botões acenderem e repita a sequência.
red = Vermelho
yellow = Amarelo
green = Verde
purple = Roxo
blue = Azul
orange = Laranja
arcade-to = { simon-arcade } até { $goal }
level = Nível
high-score = Recorde
start = Começar
last = Última
replay-last = Rever a última sequência
longest = Maior
replay-longest = Rever a maior sequência
pads-repeated = Botões repetidos
progress = { $done } de { $total }
marked-out = (fora)
share-party-win = { $player ->
    [you] Jogamos { deal }, e eu venci no nível { $level }. Tente a mesma partida!
   *[other] Jogamos { deal }, e { $player } venceu no nível { $level }. Tente a mesma partida!
}

replaying = Repetindo…
press-start-or-any-key = Aperte Começar ou uma tecla
press-start = Aperte Começar
a-player-is-out = Alguém está fora.
your-turn = Sua vez
your-turn-backwards = Sua vez, ao contrário
game-over = Fim de jogo.
too-slow = Tempo esgotado!
you-beat-simon = Você venceu o Mestre!
level-number = Nível { $level }
watch = Nível { $level } · Olhe
watch-player = { $player ->
    [you] { watch }
   *[other] Nível { $level } · Olhe, { $player }
}
players-turn = { $player ->
    [you] { your-turn }
   *[other] Vez de { $player }
}
player-adds = { $player ->
    [you] Mais um botão
   *[other] { $player }, mais um botão
}
is-out = { $player ->
    [you] Você está fora.
   *[other] { $player } está fora.
}
wins = { $player ->
    [you] Você venceu!
   *[other] { $player } venceu!
}
right-pad = Era { $pad }.

add-a-pad = Adicione um botão.
playback = Nível { $level }: { $pads }.
replay-playback = Repetição: { $pads }.
final-score = { $record ->
    [true] Pontuação: { $score }, novo recorde.
   *[false] Pontuação: { $score }.
}
