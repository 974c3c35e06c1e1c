game = 游戏
add-bot = 加电脑
lock-the-room = 锁定房间
end-game = 结束本局
end-title = 要为所有人结束本局吗？
end-cost = 领先者获胜；如果还没有人得分，则不分胜负。大家都留在房间里。
play-on = 接着玩
end-the-game = 结束本局
allow-reactions = 允许大家发表情
download-results = 下载成绩
download-failed = 成绩没能下载，请检查网络后重试。
decks-left-out = 含照片的卡组和过大的卡组不能带进房间。
untitled = 未命名卡组

teams = 分组
team = 第{ $number }组
how-to-arrange = 点两个名字，他们就会交换座位。
