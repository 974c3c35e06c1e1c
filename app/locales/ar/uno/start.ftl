description = لعبة البطاقات، من لاعبَين إلى عشرة من الأشخاص والروبوتات، مع التكديس والاعتراض وقاعدة {"\u2066"}7-0{"\u2069"} والمقاطعة.
opponents = المنافسون
level = المستوى
lineup = العب مع أشخاص: المقاعد والأسماء والوجوه
lineup-hint = أعطِ مقعدًا لشخص، وتناوبوا على هذا الجهاز.
who-has = المقعد { $number }
name-at = الاسم في المقعد { $number }
face = الوجه في المقعد { $number }: { $face } من { $faces }
control = { $control ->
    [easy] روبوت سهل
    [medium] روبوت متوسط
    [hard] روبوت صعب
   *[person] شخص
}
preset = القواعد
house-rules = قواعد خاصة
stacking = التكديس
stacking-off = بلا تكديس
stacking-same = النوع نفسه
stacking-mixed = {"\u2066"}+4{"\u2069"} فوق {"\u2066"}+2{"\u2069"} أيضًا
play-to-500 = اللعب حتى 500
bluff-and-challenge = الخدعة والاعتراض
seven-zero = {"\u2066"}7-0{"\u2069"} لتبديل البطاقات
jump-in = المقاطعة
draw-until-playable = اسحب حتى تجد المناسبة
must-play = اللعب واجب إن أمكن
quick = سريعة
official = رسمية
level-choice = { $level ->
    [easy] سهل
    [medium] متوسط
   *[hard] صعب
}
