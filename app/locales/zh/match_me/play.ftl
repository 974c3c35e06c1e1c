play-title = 玩翻翻乐
play-description = 翻开卡牌，赶在时间用完前全部配成对。
time = 时间
moves-label = 步数
pairs-label = 配对
pairs-found = 已配对
bonus-on = 奖励×2
bonus-off = 无奖励
board = 卡牌
card-face-down = 第{ $number }张，未翻开
card-open = 第{ $number }张，{ $picture }
card-matched = 第{ $number }张，{ $picture }，已配对
seconds-gained = +{ $seconds }秒

new-cards-dealt = 已重新发牌。
flipped = { $picture }。
matched-for = 配对成功！得{ $points }分，加{ $seconds }秒。
matched = 配对成功！
no-match = 没配上。
double-points = 得分翻倍！
normal-points = 得分恢复正常。
five-seconds-left = 还剩5秒。
all-pairs-found = 全部配对成功。
time-is-up = 时间到。
turn-passed = { $player ->
    [you] 轮到你了。
   *[other] 轮到{ $player }了。
}
