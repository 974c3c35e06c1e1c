daily-deals = 每日一局
daily-description = 每个游戏每天一局，人人都一样。天天来打卡，别中断哦。
daily-hint = 人人玩的都是同一局。即使中途重开，也只算第一次的成绩。
not-played-yet = 还没玩。
under-way = 进行中。
begun-elsewhere = 已开始，但本设备上没有存档。
new-deals-in = { $hours }小时{ $minutes }分钟后更新
start-a-streak = 从今天开始打卡吧
best-streak = 最长{ $days }天
daily-result = { $ending ->
    [won] 你赢了，成绩是{ mark }。
    [lost] 你输了。
    [gave-up] 你放弃了。
    [gave-up-at] 你放弃了，当时成绩是{ mark }。
   *[scored] 你的成绩是{ mark }。
}
daily-result-with-hints = { $ending ->
    [won] 你赢了，成绩是{ mark }（用了提示）。
    [lost] 你输了（用了提示）。
    [gave-up] 你放弃了（用了提示）。
    [gave-up-at] 你放弃了，当时成绩是{ mark }（用了提示）。
   *[scored] 你的成绩是{ mark }（用了提示）。
}

result = { $ending ->
    [won] 获胜，{ mark }
    [lost] 落败
    [gave-up] 放弃
    [gave-up-at] 放弃，当时成绩{ mark }
   *[scored] 成绩{ mark }
}
result-with-hints = { $ending ->
    [won] 获胜，{ mark }，用了提示
    [lost] 落败，用了提示
    [gave-up] 放弃，用了提示
    [gave-up-at] 放弃，当时成绩{ mark }，用了提示
   *[scored] 成绩{ mark }，用了提示
}

past-days = 往期
not-played = 没玩过。
earlier-month = 上个月
later-month = 下个月
day-not-played = { $date }：没玩过
day-played = { $date }：玩过
day-with-stars = { $date }：{ $count }颗星

all-done = 全部完成
stars-of-the-day = { $count }/{ $most }颗星
share-gave-up = 已放弃
share-with-hints = 用了提示
