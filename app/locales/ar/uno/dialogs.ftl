choose-a-colour = اختر لونًا
swap-hands-with = بدّل بطاقاتك مع
swap-choice = { $name }: { uno-cards }
you-hold = معك { $count }
wait-for-me = انتظرني: تلعب الروبوتات حين أطلب
bluff-title = خدعة!
no-bluff-title = لا خدعة
go-on = تابع
bluffed = { $player ->
    [you] كان معك اللون { lower-case-colour }، فعليك سحب { $count }.
   *[other] كان مع { $player } اللون { lower-case-colour }. من خدع يسحب { $count }.
}
did-not-bluff = { $player ->
    [you] لم يكن معك اللون { lower-case-colour }. من اعترض يسحب { $count }.
   *[other] لم يكن مع { $player } اللون { lower-case-colour }. عليك سحب { $count }.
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
pair-wins = { $player ->
    [you] فزت مع { $partner }!
   *[other] فوز { $player } و{ $partner }!
}
pair-wins-round = { $player ->
    [you] فزت بالجولة { $round } مع { $partner }!
   *[other] الجولة { $round } من نصيب { $player } و{ $partner }!
}
pair-wins-match = { $player ->
    [you] فزت بالمباراة مع { $partner }!
   *[other] المباراة من نصيب { $player } و{ $partner }!
}
after-round = بعد الجولة { $round } من { $rounds }
lead-is-shared = تعادل في الصدارة، فتُلعب جولة أخرى.
tally-with-a-partner = مع شريك، فزت في { $won } من { $played } على هذه الطاولة.
share-pair = لعبنا { deal }، والفوز من نصيب { $name } و{ $partner } بنتيجة { points-oblique }. جرّب التوزيعة نفسها!
house-rules = قواعد خاصة
quick = سريعة
official = رسمية
partners-or-play-on = يفوز الشريكان معًا، فلا متابعة للمراكز مع الشركاء.
partners-need-seats = بلا شركاء: يلزم لذلك 4 أو 6 أو 8 أو 10 مقاعد.
play-on-needs-seats = تحتاج متابعة اللعب إلى ثلاثة مقاعد أو أكثر.
