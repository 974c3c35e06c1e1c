ranking = Classificar por
by-time = Tempo
by-moves = Menos jogadas
by-time-means = Vence quem achar todos os pares mais rápido. Todos podem terminar.
by-moves-means = Vence quem precisar de menos jogadas, então vá com calma.
time-limit = Tempo limite
minutes = { $minutes } min
time-limit-means = Quem não terminar até lá é classificado pelos pares.
podium = Mostrar só os três primeiros
podium-means = Nenhuma outra posição aparece, então ninguém fica em último.
your-time-for-a-turn = Seu tempo por turno
clock-means = { $bot ->
    [true] Se perder dois turnos seguidos, um bot joga por você até você voltar.
   *[false] Se perder dois turnos seguidos, o jogo segue sem você.
}
no-clock-means = Leve o tempo que quiser.
board-means = { $turns ->
    [true] { pairs } para achar. Quem acerta joga de novo.
   *[false] { pairs } para achar. Cada mesa é embaralhada de um jeito.
}
pads-mean = Veja os botões acenderem e aperte-os na mesma ordem.

one-round = Uma rodada
one-round-means = Vence quem ficar sem cartas primeiro.
to-500-means = Quem vence cada rodada soma as cartas dos outros, até alguém chegar a 500.
no-stacking-means = Não dá para responder a um +2 ou +4. Você compra e perde a vez.
same-stacking-means = Responda +2 com +2, ou +4 com +4. Quem não puder compra tudo.
mixed-stacking-means = Responda +2 com +2 ou +4, e +4 com +4. Quem não puder compra tudo.
challenges-mean = Um +4 pode ser blefe. Se você desafiar e acertar, quem jogou compra quatro; se errar, você compra seis.
seven-zero-means = Um 7 troca sua mão com a de quem você escolher. Um 0 passa todas as mãos adiante.
jump-in-means = Jogue uma carta idêntica à do topo, mesmo fora da sua vez.
draw-until-means = Ao comprar, você continua até sair uma carta que sirva.
must-play-means = Você não pode comprar nem passar se tiver uma carta que sirva.
level-means = { $level ->
    [easy] Eles pegam leve.
    [hard] Eles contam as cartas.
   *[medium] Eles jogam com atenção.
}
