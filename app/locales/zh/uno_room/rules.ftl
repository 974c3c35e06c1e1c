bot-of = { $name }（电脑）
one-round-means = 先出完手牌的人获胜。
no-stacking-means = +2和+4不能叠加，只能摸牌并跳过回合。
same-stacking-means = +2后可接+2，+4后可接+4，接不上的人全部摸走。
mixed-stacking-means = +2后可接+2或+4，+4后只能接+4，接不上的人全部摸走。
level-means = { $level ->
    [easy] 它们会手下留情。
    [hard] 它们会记牌。
   *[medium] 它们打得中规中矩。
}
one-round-of-places-means = 最先出完的人获胜。
to-points-means = 各局得分累加，先到{ $points }分者获胜。
rounds-mean = 各局得分累加，总分最高者获胜。
