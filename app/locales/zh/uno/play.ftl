play-title = 玩UNO
play-description = 和电脑玩UNO，或和好友共用一台设备玩。
shuffling = 洗牌中…
history = 记录
hint = 提示
draw = 摸牌
pass = 不出
challenge = 质疑
call = UNO!
draw-count = 摸{ $count }张
your-hand = 你的手牌，{ uno-cards }
catch = 抓人！
catch-player = 抓{ $player }
clockwise = 顺时针。
anticlockwise = 逆时针。
discard = { $card }，当前是{ colour }
discard-without-colour = { $card }，还没选颜色
seats = 座位，按顺时针排列
holds = { uno-cards }。
is-next = 下一个出牌。
has-stand-in = 电脑托管中。
last-played = 出了{ $card }。
last-drew = 摸了{ $count }张。
last-skipped = 被跳过。
next-move = 下一步
sort = 理牌
sorted-by-number = 已按数字理牌。
sorted-by-colour = 已按颜色理牌。
wide = 展开
show-result = 结果

caught = 被抓！
bluff-stamp = 有诈！
fair-stamp = 没诈！

pass-to = 请交给{ $player }
show-my-cards = 看我的牌
since-your-turn = 你上一回合之后的动态，最新的在前
hands-are-hidden = 电脑出牌时，手牌保持隐藏。
no-jump-in = 多人共用设备时不能抢出。

playable = 你可以出{ $cards }。
nothing-playable = 你没有能出的牌。
top-card = 最上面的牌是{ $card }。
stack-is = 罚牌已叠加到{ $count }张。
has-cards = { $player ->
    [you] 你有{ uno-cards }。
   *[other] { $player }有{ uno-cards }。
}

round-over = 本局结束
may-jump-in = 你可以抢出！
play-or-pass = 出这张，或不出
draw-or-challenge = 摸{ $count }张，或质疑
must-draw = 轮到你了：摸{ $count }张
stack-or-draw = 叠加，或摸{ $count }张
turn = { $player ->
    [you] 轮到你了
   *[other] 轮到{ $player }了
}
call-now = 快喊UNO！
exposed = 快抓{ $player }！

must-play-if-able = 有能出的牌就必须出。
call-first = 先喊UNO！
not-your-turn = 还没轮到你。
only-the-drawn-card = 现在只能出刚摸到的那张牌。
does-not-stack = 这张不能叠在{ $card }上。
holds-the-colour = 手里有{ colour }牌时不能出这张。
does-not-match = 只能出{ colour }牌、任意颜色的{ rank }或万能牌。
does-not-match-wild = 只能出{ colour }牌或万能牌。

learn = 教学
learn-by-playing = 边玩边学
new-to-uno = 第一次玩UNO？试试“教学”。
first-stack = 叠加同类牌传给下家，否则全部摸走。
first-challenge = 觉得有诈就质疑，猜错要摸6张。
first-seven-zero = 出7，两人换手牌；出0，全都传给下家。
first-jump-in = 和桌上那张一样的牌，没轮到也能抢出。
first-partners = 搭档坐在对面，谁先出完都算赢。
first-several = 相同的牌可以一起出：点“{ play-several }”。
first-play-on = 其他人继续，直到只剩一人。

your-partner = 你的搭档是{ $name }。
partners-hand = { $name }的手牌
has-not-called = { $name }还没喊UNO！
partner-of = { $player ->
    [you] 你的搭档。
   *[other] { $player }的搭档。
}

out-stamp = 出完！
has-place = 第{ $place }名。
you-are-out = 你是第{ $place }名。其他人继续。
skip-to-the-end = 跳到结束

play-several = 出多张
put-back = 取消
choose-cards = 选牌
last-sets-the-colour = 点选相同的牌，最后一张决定颜色。
choose-another = 再选一张
play-cards = 出{ $count }张
cards-chosen = 已选{ $count }张。
one-card-again = 恢复为每次出一张。
may-play-several = 你可以一次出多张。
nothing-goes-together = 现在没有可以一起出的牌。
begin-with-a-lit-card = 先选一张能出、而且有相同牌的牌。
only-alike-together = 只有数字或符号相同的牌能一起出。
