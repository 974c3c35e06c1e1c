reconnecting = 正在重连…
connected-again = 已重新连接。
not-sent = 未能发送，正在重连…
watching = 你正在观战，下一局就能加入。
too-late = 就差一点！慢了一步。
pad-lost = 刚才那一下没有算上。
too-fast = 发得太快了，稍等一下。
not-your-turn = 还没轮到你。
not-saved = 服务器暂时无法保存操作，游戏会先等一等。
seconds-left = 还剩{ $seconds }秒。
your-turn-title = 轮到你了！{ $title }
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
watching-player = { $out ->
    [true] 你出局了，正在观看{ $name }
   *[false] 正在观看{ $name }
}
waiting-for-the-others = 等待其他玩家…
repeat-on-phones = 第{ $level }关 · 请在手机上重复
waiting-for = 正在等待{ $names }。
waiting-for-return = 正在等待{ $names }回来。
waiting-for-you = 大家在等你。
time-left-to-wait = 剩余等待时间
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
cut-short = 对局已达到步数上限，领先者获胜。
tally = 本房间胜局
tally-without-wins = 本房间的人
rematch = 再来一局
too-few-for-rematch = 只剩你一个人了。点“{ another-game }”可以邀请好友。
another-game = 换个游戏
tie-of-many = { $count }人并列第一
ended-early = 房主提前结束了本局，领先者获胜。
join-in = 下一局加入

only-watching = 你正在观战。
waiting-for-many = 正在等待{ $count }名玩家。
paused-for-all = 等房主继续后再接着玩。
paused-by-you = 大家都在等你继续。
go = 开始！

standings = 排名
join-this-race = 加入这场竞速
finished = 已完成：{ $count }/{ $all }
still-in = 剩余：{ $count }/{ $all }
own-place = 第{ $place }名（共{ $all }人）
reached-level = 第{ $level }关
race-time = { $clock }.{ $tenths }
par = 你这副牌的标准步数：{ moves }
win-together = { $name }和{ $partner }赢了！
