choose-a-colour = اختر لونًا
swap-hands-with = بدّل بطاقاتك مع
swap-choice = { $name }: { uno-cards }
you-hold = معك { $count }
wait-for-me = انتظرني: تلعب الروبوتات حين أطلب
bluff-title = خدعة!
no-bluff-title = لا خدعة
go-on = تابع
bluffed = { $player ->
    [you] كان معك اللون { lower-case-colour }، فعليك سحب 4.
   *[other] كان مع { $player } اللون { lower-case-colour }. من خدع يسحب 4.
}
did-not-bluff = { $player ->
    [you] لم يكن معك اللون { lower-case-colour }. من اعترض يسحب 6.
   *[other] لم يكن مع { $player } اللون { lower-case-colour }. عليك سحب 6.
}
latest-plays = آخر الحركات
newest-first = الأحدث أولًا
pause-resume = تابع
pause-rules = القواعد
pause-leave = غادر
pause-summary = { $game }. إن غادرت، تبقى اللعبة محفوظة.

hands-and-points = البطاقات والنقاط
next-round = الجولة التالية
leave = غادر
review = مراجعة
wins = { $player ->
    [you] لقد فزت!
   *[other] فوز { $player }!
}
wins-round = { $player ->
    [you] الجولة { $round } من نصيبك!
   *[other] الجولة { $round } من نصيب { $player }!
}
wins-match = { $player ->
    [you] فزت بالمباراة!
   *[other] المباراة من نصيب { $player }!
}
points-gained = {"\u2066"}+{ $count }{"\u2069"} { $count ->
    [zero] نقطة
    [one] نقطة
    [two] نقطة
    [few] نقاط
    [many] نقطة
   *[other] نقطة
}
bot-level = { $level ->
    [easy] { uno-easy }
    [medium] { uno-medium }
    [hard] { uno-hard }
   *[mixed] مختلط
}
bots-genitive = { $count ->
    [zero] { $count } روبوت
    [one] روبوت واحد
    [two] روبوتين
    [few] { $count } روبوتات
    [many] { $count } روبوتًا
   *[other] { $count } روبوت
}
bots-at-level = { bots-genitive } بمستوى { bot-level }
tally = { $hints ->
    [true] مرات فوزك: { $won } من { $played } ضد { bots-at-level }، مع تلميحات.
   *[false] مرات فوزك: { $won } من { $played } ضد { bots-at-level }.
}
counted-apart = الألعاب على جهاز مشترك تُحسب منفصلة عن ألعابك.
share-together = لعبنا { deal }، وانتهت اللعبة بفوز { $player } بنتيجة { points-oblique }. جرّب التوزيعة نفسها!
new-rating = { $way ->
    [up] تصنيفك: { $rating }، بزيادة { $by }
    [down] تصنيفك: { $rating }، بنقص { $by }
   *[same] تصنيفك: { $rating }
}
