over-title = نتيجة لعبة الذاكرة
over-description = نتيجتك الأخيرة في لعبة الذاكرة.
you-won = لقد فزت!
you-lost = لقد خسرت
tie = تعادل!
player-won = { $player ->
    [you] { you-won }
   *[other] فوز { $player }!
}
time-left = الوقت الباقي
winner = الفائز
tied = تعادل
replay = العب مجددًا
share-party-win = { $player ->
    [you] لعبنا { deal }، وفزتُ بنتيجة { pairs-genitive }. جرّب التوزيعة نفسها!
   *[other] لعبنا { deal }، وانتهت اللعبة بفوز { $player } بنتيجة { pairs-genitive }. جرّب التوزيعة نفسها!
}
share-party-tie = لعبنا { deal }، وتعادلنا بنتيجة { pairs-genitive }. جرّب التوزيعة نفسها!
seen-and-missed = فاتك { pairs } مما رأيته من قبل.
missed-times = { $picture }: { $count ->
    [zero] { $count } مرة
    [one] مرة واحدة
    [two] مرتان
    [few] { $count } مرات
    [many] { $count } مرة
   *[other] { $count } مرة
}
without-the-clock = العب بلا مؤقّت
next-star = { $stars ->
    [0] اعثر على كل الأزواج لتنال نجمة.
    [1] العدد المثالي { par-moves }. لنجمتين: { $most } أو أقل.
    [2] العدد المثالي { par-moves }. لثلاث نجوم: { $most } أو أقل.
   *[3] العدد المثالي { par-moves }. علامة كاملة!
}
par-moves = { $par ->
    [zero] { $par } حركة
    [one] حركة واحدة
    [two] حركتان
    [few] { $par } حركات
    [many] { $par } حركة
   *[other] { $par } حركة
}
