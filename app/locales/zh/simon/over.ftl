over-title = 西蒙说结果
over-description = 你上一局西蒙说的成绩。
result = 结果
last-sequence = 最后一组序列
slip = 第{ $number }个是{ $right }，不是{ $pressed }。
slip-too-slow = 按到第{ $number }个时超时了，它是{ $right }。
next-star = { $stars ->
    [0] 拿到{ $least }分可得一星。
    [1] 拿到{ $least }分可得两星。
    [2] 拿到{ $least }分可得三星。
   *[3] 满星！
}
