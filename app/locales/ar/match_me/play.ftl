play-title = العب لعبة الذاكرة
play-description = اقلب البطاقات واعثر على كل الأزواج قبل انتهاء الوقت.
time = الوقت
moves-label = الحركات
pairs-label = الأزواج
pairs-found = الأزواج المكتشفة
bonus-on = مكافأة {"\u2066"}×2{"\u2069"}
bonus-off = بلا مكافأة
board = البطاقات
card-face-down = البطاقة { $number }، مخفية
card-open = البطاقة { $number }، { $picture }
card-matched = البطاقة { $number }، { $picture }، تمت مطابقتها
seconds-gained = {"\u2066"}+{ $seconds }{"\u2069"} ث

new-cards-dealt = وُزّعت بطاقات جديدة.
flipped = { $picture }.
matched-for = تطابق! { matched-points } و{ matched-seconds }.
matched-points = { $points ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}
matched-seconds = { $seconds ->
    [zero] { $seconds } ثانية
    [one] ثانية واحدة
    [two] ثانيتان
    [few] { $seconds } ثوانٍ
    [many] { $seconds } ثانية
   *[other] { $seconds } ثانية
}
matched = تطابق!
no-match = لا تطابق.
double-points = نقاط مضاعفة!
normal-points = نقاط عادية.
five-seconds-left = بقيت 5 ثوانٍ.
all-pairs-found = اكتملت كل الأزواج.
time-is-up = انتهى الوقت.
turn-passed = { $player ->
    [you] دورك.
   *[other] دور { $player }.
}
