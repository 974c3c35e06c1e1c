good-choices = { $real }次选择中你选对了{ $good }次。
next-star = { $stars ->
    [0] 选对{ $needed }次或获胜可得一星。
    [1] 选对{ $needed }次可得两星。
    [2] 选对{ $needed }次可得三星。
   *[3] 满星！
}
stars-take-more-choices = 选择更多的对局才能得更多星。
stars-with-hints = 不用提示，才能得更多星。
no-stars = 这次不评星：真正需要选择的时候太少。
your-stars = 你的星星
hards-result = { $won ->
    [true] 用你的牌，困难电脑以{ points }获胜。
   *[false] 用你的牌，困难电脑输了。
}
