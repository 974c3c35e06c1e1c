simon-goal = { simon-arcade }{ $goal }关
simon-speed = { $speed ->
    [slow] 慢
    [fast] 快
   *[normal] 正常
}
simon-untimed = 不限时
simon-players = { $count }人
uno-quick = 快速
uno-official = 官方
uno-house-rules = 自定义规则
uno-no-stacking = 不叠加
uno-mixed-stacking = +4可叠+2
uno-challenges = 使诈与质疑
uno-seven-zero = 7-0换牌
uno-jump-in = 抢出
uno-draw-until = 摸到能出为止
uno-must-play = 有牌必出
uno-several = 一次出多张
uno-play-on = 打到排出名次
uno-partners = 搭档
uno-open-hands = 搭档互看手牌
