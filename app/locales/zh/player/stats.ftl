your-stats = 你的战绩
stats-description = 你在各个游戏中的局数、胜局、最佳成绩、连胜和打卡记录。
stats-hint = 局数、胜局、最佳成绩、连胜和打卡记录，都只保存在本设备上。
clean-slate = 还是一张白纸！随便玩完一局，就会记在这里。
played = 局数
won = 胜局
best = 最佳
win-streak = 连胜
daily-streak = 连续打卡
days = { $days }天
longest-streak = 最长连续打卡{ days }。
longest-streaks = 最多连胜{ $wins }局，最长连续打卡{ days }。
chart-caption = { $games ->
    [1] 上一局：{ mark }。
   *[other] 最近{ $games }局，单局最多{ mark }。
}
chart-key = 实心柱表示获胜。
chart = 近期成绩，按时间先后排列
online-tally = 和好友联机：玩了{ $played }局，赢了{ $won }局。
trend = { $way ->
    [up] 你进步了！最近{ $games }局的星数从{ $before }升到了{ $lately }。
    [down] 最近{ $games }局的星数从{ $before }降到了{ $lately }。
   *[steady] 你发挥稳定。最近{ $games }局的星数是{ $lately }，之前是{ $before }。
}
rating = 你的等级分
ratings = { $games }局之后，你的等级分从{ $first }变为{ $rating }。
rating-key = 赢了电脑会上升，输了会下降。黄线是你每一局之后的等级分，虚线是电脑的。用了提示的对局不计入。你的最高纪录：{ $best }。
