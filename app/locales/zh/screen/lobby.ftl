title = 大屏幕
scan-to-join = 扫码加入
join-at = 加入地址
people = { $count ->
    [0] 还没有人
   *[other] { $count }人
}
choose-the-game = 选择游戏
done = 完成
press-for-sound = 按任意键开启声音
