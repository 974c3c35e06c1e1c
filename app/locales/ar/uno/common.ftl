uno-name = UNO
uno-tagline = تخلّص من بطاقاتك قبل الروبوتات أو الأصدقاء.
uno-easy = سهل
uno-medium = متوسط
uno-hard = صعب
uno-mixed = مستويات مختلطة
uno-people = { $count ->
    [zero] { $count } شخص
    [one] شخص واحد
    [two] شخصان
    [few] { $count } أشخاص
    [many] { $count } شخصًا
   *[other] { $count } شخص
}
uno-names-and-faces = الأسماء والوجوه في UNO
uno-bad-link-size = يجب ألا يزيد مجموع «people» و«bots» فيه على 10.
uno-bad-link-seats = يجب أن تضم «seats» فيه من 2 إلى 10 قيم من person أو easy أو medium أو hard، على أن تكون إحداها person.
uno-with-hints = مع تلميحات
uno-bots = { $count ->
    [zero] { $count } روبوت
    [one] روبوت واحد
    [two] روبوتان
    [few] { $count } روبوتات
    [many] { $count } روبوتًا
   *[other] { $count } روبوت
}
uno-cards = { $count ->
    [zero] { $count } بطاقة
    [one] بطاقة واحدة
    [two] بطاقتان
    [few] { $count } بطاقات
    [many] { $count } بطاقة
   *[other] { $count } بطاقة
}
uno-score = {"\u2067"}{ $score ->
    [zero] { $score } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $score } نقاط
    [many] { $score } نقطة
   *[other] { $score } نقطة
}{"\u2069"}
uno-progress = { $category } · في يدك { uno-cards }
uno-match-progress = { $category } · الجولة { $round }، { uno-score }، في يدك { uno-cards }
uno-to = حتى { $points }
uno-rounds = { $count ->
    [one] جولة واحدة
    [two] جولتان
    [few] { $count } جولات
    [many] { $count } جولة
   *[other] { $count } جولة
}
uno-bad-link-length = يمكن أن يحتوي على «to» أو «rounds»، لا كليهما.
uno-saved-rules = قواعد UNO الخاصة المحفوظة
