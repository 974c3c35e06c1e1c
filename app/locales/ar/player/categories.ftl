simon-goal = { simon-arcade } حتى { $goal }
simon-speed = { $speed ->
    [slow] بطيء
    [fast] سريع
   *[normal] عادي
}
simon-untimed = بلا حد
simon-players = { $count ->
    [zero] { $count } لاعب
    [one] لاعب واحد
    [two] لاعبان
    [few] { $count } لاعبين
    [many] { $count } لاعبًا
   *[other] { $count } لاعب
}
uno-quick = سريعة
uno-official = رسمية
uno-house-rules = قواعد خاصة
uno-no-stacking = بلا تكديس
uno-mixed-stacking = {"\u2066"}+4{"\u2069"} فوق {"\u2066"}+2{"\u2069"}
uno-challenges = الخدعة والاعتراض
uno-seven-zero = {"\u2066"}7-0{"\u2069"} لتبديل البطاقات
uno-jump-in = المقاطعة
uno-draw-until = اسحب حتى تجد المناسبة
uno-must-play = اللعب واجب إن أمكن
uno-several = عدة بطاقات معًا
uno-play-on = متابعة اللعب للمراكز
uno-partners = اللعب بشريك
uno-open-hands = كشف بطاقات الشريك
