play-title = 玩西蒙说
play-description = 看清色块亮起的顺序，再照着按一遍。
red = 红色
yellow = 黄色
green = 绿色
purple = 紫色
blue = 蓝色
orange = 橙色
arcade-to = { simon-arcade }{ $goal }关
level = 关卡
high-score = 最高分
start = 开始
last = 上次
replay-last = 回放上次的序列
longest = 最长
replay-longest = 回放最长的序列
pads-repeated = 已按对的色块
progress = { $done }/{ $total }
marked-out = （已出局）
share-party-win = { $player ->
    [you] 我们玩了{ deal }，我在第{ $level }关获胜。你也来试试同一局吧！
   *[other] 我们玩了{ deal }，{ $player }在第{ $level }关获胜。你也来试试同一局吧！
}

replaying = 回放中…
press-start-or-any-key = 按“开始”或任意键
press-start = 请按“开始”
a-player-is-out = 有人出局了。
your-turn = 轮到你了
your-turn-backwards = 轮到你了，倒着按
game-over = 游戏结束。
too-slow = 超时了！
you-beat-simon = 你打败了西蒙！
level-number = 第{ $level }关
watch = 第{ $level }关 · 看好了
watch-player = { $player ->
    [you] { watch }
   *[other] 第{ $level }关 · { $player }，看好了
}
players-turn = { $player ->
    [you] { your-turn }
   *[other] 轮到{ $player }了
}
player-adds = { $player ->
    [you] 加一个色块
   *[other] { $player }，加一个色块
}
is-out = { $player ->
    [you] 你出局了。
   *[other] { $player }出局了。
}
wins = { $player ->
    [you] 你赢了！
   *[other] { $player }赢了！
}
right-pad = 应该是{ $pad }。

add-a-pad = 加一个色块。
playback = 第{ $level }关：{ $pads }。
replay-playback = 回放：{ $pads }。
final-score = { $record ->
    [true] 得分{ $score }，刷新了最高分。
   *[false] 得分{ $score }。
}
