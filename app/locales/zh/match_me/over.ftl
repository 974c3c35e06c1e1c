over-title = 翻翻乐结果
over-description = 你上一局翻翻乐的成绩。
you-won = 你赢了！
you-lost = 你输了
tie = 平局！
player-won = { $player ->
    [you] { you-won }
   *[other] { $player }赢了！
}
time-left = 剩余时间
winner = 赢家
tied = 并列
replay = 再来一局
share-party-win = { $player ->
    [you] 我们玩了{ deal }，我配成{ pairs }，赢了。你也来试试同一局吧！
   *[other] 我们玩了{ deal }，{ $player }配成{ pairs }，赢了。你也来试试同一局吧！
}
share-party-tie = 我们玩了{ deal }，以{ pairs }打成平手。你也来试试同一局吧！
seen-and-missed = 有{ $count }对牌你见过，却没配上。
missed-times = { $picture }，{ $count }次
without-the-clock = 不计时玩一局
next-star = { $stars ->
    [0] 全部配成对，可得一星。
    [1] 标准步数是{ $par }步。不超过{ $most }步可得两星。
    [2] 标准步数是{ $par }步。不超过{ $most }步可得三星。
   *[3] 标准步数是{ $par }步。满星！
}
