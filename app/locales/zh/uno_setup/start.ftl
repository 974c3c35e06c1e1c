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
rules-can-be-saved = 改动任一规则后，就能起名保存这套规则。
save-rules = 保存
delete-rules = 删除
rules-saved = 已保存为“{ $name }”，可在“{ preset }”里选择。
rules-deleted = 已删除。再点保存可以恢复。
rules-need-a-name = 请先输入名字。
rules-name-taken = 已经有别的规则叫“{ $name }”了。
too-many-rules = 最多保存{ $count }套，请先删除一套。

challenges-mean = +4可能是使诈。质疑成功，对方摸4张；质疑失败，你摸6张。
seven-zero-means = 出7可以和任何人换手牌，出0则所有人把手牌传给下家。
jump-in-means = 手里有和顶牌完全相同的牌，不是你的回合也能出。
draw-until-means = 摸牌时要一直摸到能出的牌为止。
must-play-means = 手里有能出的牌时，不能摸牌，也不能不出。
several-means = 数字或符号相同的牌可以一起出，最后一张决定颜色。
play-on-means = 出完的人获得名次，其他人继续，直到只剩一人。
partners-mean = 你和对面的人是搭档，一人出完，两人都赢。
open-hands-mean = 你和搭档能看到彼此的手牌。
