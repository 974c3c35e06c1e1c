choose-a-colour = 选一种颜色
swap-hands-with = 和谁换手牌
swap-choice = { $name }，{ uno-cards }
you-hold = 你有{ $count }张
wait-for-me = 等等我：点一下，电脑走一步
bluff-title = 果然有诈！
no-bluff-title = 没有使诈
go-on = 继续
bluffed = { $player ->
    [you] 你手里有{ colour }牌，罚摸{ $count }张。
   *[other] { $player }手里有{ colour }牌，罚摸{ $count }张。
}
did-not-bluff = { $player ->
    [you] 你手里没有{ colour }牌，质疑的人摸{ $count }张。
   *[other] { $player }手里没有{ colour }牌，你要摸{ $count }张。
}
latest-plays = 最近出牌
newest-first = 最新的在前
pause-resume = 继续
pause-rules = 规则
pause-leave = 离开
pause-summary = { $game }。离开后，这一局会保留。

hands-and-points = 手牌与分数
next-round = 下一局
leave = 离开
review = 复盘
wins = { $player ->
    [you] 你赢了！
   *[other] { $player }赢了！
}
wins-round = { $player ->
    [you] 你赢了第{ $round }局！
   *[other] { $player }赢了第{ $round }局！
}
wins-match = { $player ->
    [you] 你赢了整场比赛！
   *[other] { $player }赢了整场比赛！
}
points-gained = +{ points }
bot-level = { $level ->
    [easy] { uno-easy }
    [medium] { uno-medium }
    [hard] { uno-hard }
   *[mixed] 混合
}
bots-at-level = { $count }个{ bot-level }难度的电脑
tally = { $hints ->
    [true] 用提示对战{ bots-at-level }，你{ $played }战{ $won }胜。
   *[false] 对战{ bots-at-level }，你{ $played }战{ $won }胜。
}
counted-apart = 多人共用设备的对局单独统计，不计入个人战绩。
share-together = 我们玩了{ deal }，{ $player }以{ points }获胜。你也来试试同一局吧！
new-rating = { $way ->
    [up] 你的等级分：{ $rating }，上升{ $by }
    [down] 你的等级分：{ $rating }，下降{ $by }
   *[same] 你的等级分：{ $rating }
}
pair-wins = { $player ->
    [you] 你和{ $partner }赢了！
   *[other] { $player }和{ $partner }赢了！
}
pair-wins-round = { $player ->
    [you] 你和{ $partner }赢了第{ $round }局！
   *[other] { $player }和{ $partner }赢了第{ $round }局！
}
pair-wins-match = { $player ->
    [you] 你和{ $partner }赢了整场比赛！
   *[other] { $player }和{ $partner }赢了整场比赛！
}
after-round = 已打{ $round }局，共{ $rounds }局
lead-is-shared = 并列领先，加赛一局。
tally-with-a-partner = 和搭档一起，你在这种牌桌上{ $played }场赢了{ $won }场。
share-pair = 我们玩了{ deal }，{ $name }和{ $partner }以{ points }获胜。来试试同一副牌！
house-rules = 自定义规则
quick = 快速
official = 官方
partners-or-play-on = 搭档一起获胜，所以不能同时打到排出名次。
partners-need-seats = 本局没有搭档：需要4、6、8或10个座位。
play-on-needs-seats = 打到排出名次至少需要三个座位。
