bot-of = { $name } (bot)
one-round-means = Vence quem ficar sem cartas primeiro.
no-stacking-means = Não dá para responder a um +2 ou +4. Você compra e perde a vez.
same-stacking-means = Responda +2 com +2, ou +4 com +4. Quem não puder compra tudo.
mixed-stacking-means = Responda +2 com +2 ou +4, e +4 com +4. Quem não puder compra tudo.
level-means = { $level ->
    [easy] Eles pegam leve.
    [hard] Eles contam as cartas.
   *[medium] Eles jogam com atenção.
}
one-round-of-places-means = Vence quem bater primeiro.
to-points-means = Os pontos se somam a cada rodada, até alguém chegar a { $points }.
rounds-mean = Os pontos se somam a cada rodada, e vence quem tiver mais.
