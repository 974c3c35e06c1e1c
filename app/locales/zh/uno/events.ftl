dealt = 第一张牌是{ $card }。
reversed = 出牌方向反转了。
rotated = 大家的手牌都传给了下家。
refilled = 弃牌已洗回牌堆。
named = { $player ->
    [you] 你选了{ colour }。
   *[other] { $player }选了{ colour }。
}
played = { $player ->
    [you] 你出了{ $card }。
   *[other] { $player }出了{ $card }。
}
played-wild = { $player ->
    [you] 你出了{ $card }，选了{ colour }。
   *[other] { $player }出了{ $card }，选了{ colour }。
}
jumped-in = { $player ->
    [you] 你抢出了{ $card }。
   *[other] { $player }抢出了{ $card }。
}
forgot = { $player ->
    [you] 你忘了喊UNO，罚摸{ $count }张。
   *[other] { $player }忘了喊UNO，罚摸{ $count }张。
}
drew-nothing = { $player ->
    [you] 你无牌可摸。
   *[other] { $player }无牌可摸。
}
drew-card = { $player ->
    [you] 你摸到了{ $card }。
   *[other] { $player }摸到了{ $card }。
}
drew = { $player ->
    [you] 你摸了{ uno-cards }。
   *[other] { $player }摸了{ uno-cards }。
}
passed = { $player ->
    [you] 你选择不出。
   *[other] { $player }选择不出。
}
skipped = { $player ->
    [you] 你被跳过了。
   *[other] { $player }被跳过了。
}
called = { $player ->
    [you] 你喊了UNO！
   *[other] { $player }喊了UNO！
}
won-blocked = { $player ->
    [you] 本局陷入僵局，你的手牌分数最低。
   *[other] 本局陷入僵局，{ $player }的手牌分数最低。
}
went-out = { $player ->
    [you] 你出完了。
   *[other] { $player }出完了。
}
swapped = { $player ->
    [you] 你和{ $other }换了手牌。
   *[other] { $other ->
        [you] { $player }和你换了手牌。
       *[other] { $player }和{ $other }换了手牌。
    }
}
challenged-bluff = { $player ->
    [you] 你质疑{ $other }：果然有诈。
   *[other] { $other ->
        [you] { $player }质疑你：果然有诈。
       *[other] { $player }质疑{ $other }：果然有诈。
    }
}
challenged-no-bluff = { $player ->
    [you] 你质疑{ $other }：没有使诈。
   *[other] { $other ->
        [you] { $player }质疑你：没有使诈。
       *[other] { $player }质疑{ $other }：没有使诈。
    }
}
played-several = { $player ->
    [you] 你一次出了{ $count }张，最后是{ $card }。
   *[other] { $player }一次出了{ $count }张，最后是{ $card }。
}
took-place = { $player ->
    [you] 你出完了，第{ $place }名。
   *[other] { $player }出完了，第{ $place }名。
}
was-out-first = { $player ->
    [you] 本局结束，你最先出完。
   *[other] 本局结束，{ $player }最先出完。
}
