replace-daily-cost = 存档里是你的每日一局。开始新游戏，它就会按目前的得分结算。
other-tab-daily-text = 只能保留一局。较新的那局是你的每日一局：保留这一局，它就会按目前的得分结算。
