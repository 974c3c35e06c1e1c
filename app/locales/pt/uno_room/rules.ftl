bot-of = { $name } (bot)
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
