ranking = 排名依据
by-time = 用时
by-moves = 最少步数
by-time-means = 最快找齐所有配对的人获胜。
by-moves-means = 步数最少的人获胜，不用着急。
time-limit = 限时
minutes = { $minutes }分钟
time-limit-means = 到时还没翻完的人按配对数排名。
podium = 只显示前三名
podium-means = 不公布其他名次，没有人会是最后一名。
your-time-for-a-turn = 你的回合时限
clock-means = { $bot ->
    [true] 连续两回合超时后，由电脑替你玩，直到你回来。
   *[false] 连续两回合超时后，游戏将跳过你继续。
}
no-clock-means = 想多久都可以。
board-means = { $turns ->
    [true] 共{ pairs }。配对成功可以再翻一次。
   *[false] 共{ pairs }。每个人的牌序都不同。
}
pads-mean = 看清色块亮起的顺序，再按同样的顺序按下。

deck-named = { $titled ->
    [true] 卡组：{ $title }
   *[false] 房主的卡组
}
