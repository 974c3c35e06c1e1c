review-title = UNO复盘
review-description = 一步步回看一局UNO，找出胜负的转折点。
nothing-to-review = 打完一局UNO，就能在这里复盘。
cannot-replay = 这一局的记录不完整，无法回放。
whose-round = 给谁复盘
replay = 回放
findings = 分析结果
working = 正在计算你的胜率…
previous-move = 上一步
next-move = 下一步
move-slider = 步数
move-of = { $number ->
    [0] 发牌。
   *[other] 第{ $number }步，共{ $last }步。
}
face-up = 亮出手牌
chance-now = 你的胜率：{ $chance }%
course = { $won ->
    [true] 开局时你的胜率是{ $start }%。在你的各步中，第{ $high_move }步胜率最高，为{ $highest }%；第{ $low_move }步最低，为{ $lowest }%。最后你赢了。
   *[false] 开局时你的胜率是{ $start }%。在你的各步中，第{ $high_move }步胜率最高，为{ $highest }%；第{ $low_move }步最低，为{ $lowest }%。最后你输了。
}
never-moved = 还没轮到你，这一局就结束了。
well-played = { $won ->
    [true] 赢得漂亮
   *[false] 虽败犹荣
}
no-mistakes = 就你当时知道的情况来看，没有哪一步明显不如最佳打法。
too-few-choices = 选择太少，无法评价
made-for-you = 替你打出的步数不计入评价：本局有{ $count }步。
turning-points = 有{ $count }步值得学一学
start = { $start ->
    [good] 你的起手牌比平常好。
    [bad] 你的起手牌比平常差。
   *[usual] 你的起手牌很一般。
}
move-number = 第{ $number }步
you-drew = 你选择了摸牌。
did-not-call = 你没有喊UNO。
better = 更好的打法
better-call = 喊UNO：忘了要罚摸两张。
worth = 这样打，100局大约能赢{ $best }局；你的打法大约赢{ $left }局。
worth-a-little = 这样打比你的打法稍好一点。
show = 查看
try-from-here = 从这里重打
try-again = 重打这一局
assumption = 每一步只按你当时知道的情况来评判。胜率按之后都照“提示”出牌来计算。

practice-title = UNO练习
practice-description = 把复盘过的那局UNO再打一遍。
not-counted = 这一局不计入战绩。

teams-chance = 你方的胜率：{ $chance }%
chance-of-a-place = 预计你能领先{ $chance }%的对手
course-in-places = 开局时，预计每100个对手中你能领先{ $start }个。第{ $high_move }步时最高，为{ $highest }；第{ $low_move }步时最低，为{ $lowest }。
worth-in-places = 这样打，每100个对手大约能领先{ $best }个；你的打法大约{ $left }个。
well-played-round = 这一局打得好
