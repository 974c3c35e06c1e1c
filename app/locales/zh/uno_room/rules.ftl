bot-of = { $name }（电脑）
one-round = 一局定胜负
one-round-means = 先出完手牌的人获胜。
to-500-means = 每局赢家获得其他人手牌的分数，先到500分者获胜。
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
