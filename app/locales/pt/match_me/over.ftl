over-title = Resultado de Memória
over-description = Como foi sua última partida de Memória.
you-won = Você venceu :)
you-lost = Você perdeu :(
tie = Deu empate!
player-won = { $player ->
    [you] { you-won }
   *[other] { $player } venceu :)
}
time-left = Tempo final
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
    [0] Ache todos os pares para ter uma estrela.
    [1] O ideal é { $par } jogadas. Até { $most } valem duas estrelas.
    [2] O ideal é { $par } jogadas. Até { $most } valem três estrelas.
   *[3] O ideal é { $par } jogadas. Nota máxima!
}
