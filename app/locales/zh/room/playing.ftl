reconnecting = 正在重连…
watching = 你正在观战，下一局就能加入。
too-late = 就差一点！慢了一步。
not-your-turn = 还没轮到你。
not-saved = 服务器暂时无法保存操作，游戏会先等一等。
seconds-left = 还剩{ $seconds }秒。
i-am-back = 我回来了
you-are-stood-in = { $bot ->
    [true] 电脑正在替你玩。
   *[false] 暂时跳过你的回合。
}
is-stood-in = { $bot ->
    [true] 电脑正在替{ $name }玩。
   *[false] 暂时跳过{ $name }的回合。
}
get-ready = 准备…
watching-player = 正在观看{ $name }
waiting-for-the-others = 等待其他玩家…
racer-progress = { $state ->
    [out] 完成{ $done }，已出局
    [away] 完成{ $done }，共{ $of }，暂离
   *[playing] 完成{ $done }，共{ $of }
}

react = 表情
reacted = { $name }：{ $reaction }
well-played = 漂亮！
laugh = 哈哈！
wow = 哇！
oops = 哎呀！
love = 爱了！
good-game = 好局！

result = 结果
wins = { $player ->
    [you] 你赢了！
   *[other] { $player }赢了！
}
tie = 平局：{ $names }
nobody-wins = 无人获胜
tally = 本房间胜局
rematch = 再来一局
waiting-for-rematch = 大家都准备好就开始。
another-game = 换个游戏
