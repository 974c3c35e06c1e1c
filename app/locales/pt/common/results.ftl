points = { $count ->
    [0] { $count } pontos
    [one] { $count } ponto
   *[other] { $count } pontos
}
moves = { $count ->
    [0] { $count } jogadas
    [one] { $count } jogada
   *[other] { $count } jogadas
}
pairs = { $count ->
    [0] { $count } pares
    [one] { $count } par
   *[other] { $count } pares
}
sequences = { $count ->
    [0] { $count } sequências
    [one] { $count } sequência
   *[other] { $count } sequências
}
mark = { $unit ->
    [moves] { moves }
    [pairs] { pairs }
    [sequences] { sequences }
   *[points] { points }
}

stars = { $count } de 3 estrelas

race-you = Você
race-them = Rival

daily-deal = Partida do dia
practice = Treino
to-beat = Supere: { mark }
daily-deal-done = { $hints ->
    [true] Partida do dia feita, com dicas
   *[false] Partida do dia feita
}
beat-theirs = Você superou a marca de { $theirs } por { $gap }
tied-with-theirs = Você igualou a marca de { $theirs }
lost-to-theirs = Você ficou a { $gap } da marca de { $theirs }

deal = { $deal ->
    [daily] a partida do dia de { $game } ({ $date })
    [practice] um treino da partida do dia de { $game } ({ $date })
   *[any] { $game }
}
share-line = { $ending ->
    [won] Joguei { deal } e venci com { mark }. Consegue fazer melhor?
    [lost] Joguei { deal } e perdi. Consegue fazer melhor?
   *[scored] Joguei { deal } e fiz { mark }. Consegue fazer melhor?
}
share-line-with-hints = { $ending ->
    [won] Joguei { deal } e venci com { mark }, usando dicas. Consegue fazer melhor?
    [lost] Joguei { deal } e perdi, usando dicas. Consegue fazer melhor?
   *[scored] Joguei { deal } e fiz { mark }, usando dicas. Consegue fazer melhor?
}
share = Enviar
copied = Copiado
copy-by-hand = Copie isto para compartilhar

game-over = Fim de jogo
back-to-game = Voltar para { $game }
play-again = De novo
new-best = Novo recorde!
best = Recorde:
previous-best = era { $previous }
among-own = Número { $place } dos seus últimos { $games } jogos como este
play-todays-deal = Jogar a partida do dia
keeps-streak = Mantém: { streak }
