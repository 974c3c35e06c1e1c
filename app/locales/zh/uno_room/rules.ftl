bot-of = { $name }（电脑）
one-round-means = 先出完手牌的人获胜。
no-stacking-means = +2和+4不能叠加，只能摸牌并跳过回合。
same-stacking-means = +2后可接+2，+4后可接+4，接不上的人全部摸走。
mixed-stacking-means = +2后可接+2或+4，+4后只能接+4，接不上的人全部摸走。
challenges-mean = +4可能是使诈。质疑成功，对方摸4张；质疑失败，你摸6张。
seven-zero-means = 出7可以和任何人换手牌，出0则所有人把手牌传给下家。
jump-in-means = 手里有和顶牌完全相同的牌，不是你的回合也能出。
draw-until-means = 摸牌时要一直摸到能出的牌为止。
must-play-means = 手里有能出的牌时，不能摸牌，也不能不出。
level-means = { $level ->
    [easy] 它们会手下留情。
    [hard] 它们会记牌。
   *[medium] 它们打得中规中矩。
}
one-round-of-places-means = 最先出完的人获胜。
to-points-means = 各局得分累加，先到{ $points }分者获胜。
rounds-mean = 各局得分累加，总分最高者获胜。
partners-mean = 你和对面的人是搭档，一人出完，两人都赢。
open-hands-mean = 你和搭档能看到彼此的手牌。
play-on-means = 出完的人获得名次，其他人继续，直到只剩一人。
several-means = 数字或符号相同的牌可以一起出，最后一张决定颜色。
