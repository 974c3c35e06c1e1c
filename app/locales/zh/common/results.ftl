points = { $count }分
moves = { $count }步
pairs = { $count }对
sequences = { $count }组序列
mark = { $unit ->
    [moves] { moves }
    [pairs] { pairs }
    [sequences] { sequences }
   *[points] { points }
}

stars = { $count }颗星，共3颗

race-you = 你
race-them = 对方

daily-deal = 每日一局
practice = 练习
to-beat = 挑战目标：{ mark }
daily-deal-done = { $hints ->
    [true] 每日一局已完成（用了提示）
   *[false] 每日一局已完成
}
beat-theirs = 对方成绩{ $theirs }，你以{ $gap }之差胜出
tied-with-theirs = 对方成绩{ $theirs }，你们打平了
lost-to-theirs = 对方成绩{ $theirs }，你以{ $gap }之差落败

deal = { $deal ->
    [daily] { $date }的{ $game }每日一局
    [practice] { $date }的{ $game }每日一局（练习）
   *[any] { $game }
}
share-line = { $ending ->
    [won] 我玩{ deal }赢了，成绩是{ mark }。你能超过我吗？
    [lost] 我玩{ deal }输了。你来试试？
   *[scored] 我玩了{ deal }，成绩是{ mark }。你能超过我吗？
}
share-line-with-hints = { $ending ->
    [won] 我玩{ deal }赢了，成绩是{ mark }（用了提示）。你能超过我吗？
    [lost] 我玩{ deal }输了（用了提示）。你来试试？
   *[scored] 我玩了{ deal }，成绩是{ mark }（用了提示）。你能超过我吗？
}
share = 分享
copied = 已复制
copy-by-hand = 复制这段内容即可分享

game-over = 游戏结束
back-to-game = 返回{ $game }
play-again = 再来一局
new-best = 新纪录！
best = 最佳：
previous-best = 原纪录{ $previous }
among-own = 在你最近{ $games }局同类游戏中排第{ $place }
play-todays-deal = 玩今天的每日一局
keeps-streak = 保持{ streak }的记录
