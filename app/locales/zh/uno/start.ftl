description = 两到十人的纸牌游戏，真人、电脑都能上桌，支持叠加、质疑、7-0换牌和抢出。
opponents = 对手
level = 难度
lineup = 和真人玩：座位、名字和头像
lineup-hint = 把座位设为真人，大家传着这台设备玩。
who-has = { $number }号座位
name-at = { $number }号座位的名字
face = { $number }号座位的头像：第{ $face }个，共{ $faces }个
control = { $control ->
    [easy] 简单电脑
    [medium] 中等电脑
    [hard] 困难电脑
   *[person] 真人
}
preset = 规则
house-rules = 自定义规则
stacking = 叠加
stacking-off = 关
stacking-same = 仅同类
stacking-mixed = +4可叠+2
play-to-500 = 500分制
bluff-and-challenge = 使诈与质疑
seven-zero = 7-0换牌
jump-in = 抢出
draw-until-playable = 摸到能出为止
must-play = 有牌必出
quick = 快速
official = 官方
level-choice = { $level ->
    [easy] 简单
    [medium] 中等
   *[hard] 困难
}
