play-title = العب سايمون يقول
play-description = شاهد الأزرار وهي تضيء، ثم كرّر التسلسل.
red = أحمر
yellow = أصفر
green = أخضر
purple = بنفسجي
blue = أزرق
orange = برتقالي
arcade-to = { simon-arcade } حتى { $goal }
level = المستوى
high-score = أعلى نتيجة
start = ابدأ
last = الأخير
replay-last = أعد عرض التسلسل الأخير
longest = الأطول
replay-longest = أعد عرض التسلسل الأطول
pads-repeated = الأزرار التي كررتها
progress = { $done } من { $total }
marked-out = (خارج اللعبة)
share-party-win = { $player ->
    [you] لعبنا { deal }، وفزتُ في المستوى { $level }. جرّب التوزيعة نفسها!
   *[other] لعبنا { deal }، وانتهت اللعبة بفوز { $player } في المستوى { $level }. جرّب التوزيعة نفسها!
}

replaying = نعيد العرض…
press-start-or-any-key = اضغط «ابدأ» أو أي مفتاح
press-start = اضغط «ابدأ»
a-player-is-out = خرج أحد اللاعبين.
your-turn = دورك
your-turn-backwards = دورك، بالعكس
game-over = انتهت اللعبة.
too-slow = تأخرت!
you-beat-simon = هزمت سايمون!
level-number = المستوى { $level }
watch = المستوى { $level } · شاهد
watch-player = { $player ->
    [you] { watch }
   *[other] المستوى { $level } · { $player }: انتباه
}
players-turn = { $player ->
    [you] { your-turn }
   *[other] دور { $player }
}
player-adds = { $player ->
    [you] أضف زرًّا
   *[other] دور { $player } لإضافة زر
}
is-out = { $player ->
    [you] خرجت من اللعبة.
   *[other] { $player } خارج اللعبة.
}
wins = { $player ->
    [you] لقد فزت!
   *[other] فوز { $player }!
}
right-pad = الصحيح: { $pad }.

add-a-pad = أضف زرًّا.
playback = المستوى { $level }: { $pads }.
replay-playback = إعادة العرض: { $pads }.
final-score = { $record ->
    [true] النقاط: { $score }، وهذه أعلى نتيجة حتى الآن.
   *[false] النقاط: { $score }.
}
