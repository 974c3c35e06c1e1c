description = 给还不识字的宝宝玩的翻翻乐、西蒙说和UNO，每赢一局就得一张贴纸。
games = 游戏
match-title = 宝宝翻翻乐
match-description = 在几张大大的动物牌里找出一对对，不限时间。
simon-title = 宝宝西蒙说
simon-description = 慢速的西蒙说，有三颗爱心。
uno-title = 宝宝UNO
uno-description = 每人五张牌的UNO，只有数字和颜色。
well-done = 真棒！
good-try = 不错，继续加油！
cards = 玩{ $count }张牌
up-to = 玩到第{ $count }关
sequences = 已完成{ $done }组，共{ $goal }组
hearts = { $count }颗爱心
stickers = 贴纸
stickers-description = 每赢一局，就得一张贴纸。
new-sticker = 新贴纸：{ $animal }
sticker-count = { $count }张贴纸
with-a-grown-up = 和大人一起玩
one-of-two = { $child ->
    [true] 孩子：{ $has }
   *[false] 大人：{ $has }
}
child = 孩子
grown-up = 大人
