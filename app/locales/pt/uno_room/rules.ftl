bot-of = { $name } (bot)
one-round-means = Vence quem ficar sem cartas primeiro.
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
one-round-of-places-means = Vence quem bater primeiro.
to-points-means = Os pontos se somam a cada rodada, até alguém chegar a { $points }.
rounds-mean = Os pontos se somam a cada rodada, e vence quem tiver mais.
partners-mean = Você joga com quem senta à frente. Se um bate, os dois vencem.
open-hands-mean = Você vê as cartas da sua dupla, e ela vê as suas.
play-on-means = Quem bate garante uma posição, e os outros continuam até sobrar um.
several-means = Cartas de mesmo número ou símbolo podem ir juntas. A última define a cor.
