round-begins-in-time = 大家都准备好或倒计时结束后，下一局就会开始。
round-begins-when-ready = 大家都准备好后，下一局就会开始。
play-has-gone-on = 房间里已经继续游戏了，关闭本页即可返回。
your-turn-in-the-room = 房间里轮到你了，关闭本页去出牌吧。
