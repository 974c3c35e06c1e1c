colour = { $colour ->
    [red] 红色
    [yellow] 黄色
    [green] 绿色
   *[blue] 蓝色
}
lower-case-colour = { colour }
rank = { $rank ->
    [skip] 跳过牌
    [reverse] 反转牌
    [draw-two] +2
    [wild] 万能牌
    [wild-draw-four] 万能+4
   *[number] { $rank }
}
coloured-card = { colour }{ rank }
you = 你
fox = 狐狸
owl = 猫头鹰
bear = 小熊
cat = 小猫
frog = 青蛙
panda = 熊猫
pig = 小猪
rabbit = 兔子
lion = 狮子
