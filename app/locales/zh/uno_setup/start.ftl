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
stacking = 叠加
stacking-off = 关
stacking-same = 仅同类
stacking-mixed = +4可叠+2
bluff-and-challenge = 使诈与质疑
seven-zero = 7-0换牌
jump-in = 抢出
draw-until-playable = 摸到能出为止
must-play = 有牌必出
level-choice = { $level ->
    [easy] 简单
    [medium] 中等
   *[hard] 困难
}
several-at-once = 一次出多张
play-on = 打到排出名次
partners = 搭档
open-hands = 搭档互看手牌
length = 赛制

rules-name = 给这套规则起个名字
save-rules = 保存
delete-rules = 删除
rules-saved = 已保存为“{ $name }”，可在“{ preset }”里选择。
rules-deleted = 已删除。再点保存可以恢复。
rules-need-a-name = 请先输入名字。
rules-name-taken = 已经有别的规则叫“{ $name }”了。
too-many-rules = 最多保存{ $count }套，请先删除一套。
