over-title = Resultado de Memória
over-description = Como foi sua última partida de Memória.
you-won = Você venceu :)
you-lost = Você perdeu :(
tie = Deu empate!
player-won = { $player ->
    [you] { you-won }
   *[other] { $player } venceu!
}
time-left = Sobraram
winner = Venceu
tied = Empatou
replay = De novo
share-party-win = { $player ->
    [you] Jogamos { deal }, e eu venci com { pairs }. Tente a mesma partida!
   *[other] Jogamos { deal }, e { $player } venceu com { pairs }. Tente a mesma partida!
}
share-party-tie = Jogamos { deal }, e deu empate com { pairs }. Tente a mesma partida!
seen-and-missed = Você errou { pairs } que já tinha visto.
missed-times = { $count ->
    [one] { $picture }, { $count } vez
   *[other] { $picture }, { $count } vezes
}
without-the-clock = Jogar sem relógio
next-star = { $stars ->
    [0] Ache todos os pares e ganhe uma estrela.
    [1] Ideal: { $par } jogadas. Com até { $most }, você ganha duas estrelas.
    [2] Ideal: { $par } jogadas. Com até { $most }, você ganha três estrelas.
   *[3] Ideal: { $par } jogadas. Nota máxima!
}
