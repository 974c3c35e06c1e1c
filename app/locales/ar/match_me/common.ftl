match-name = لعبة الذاكرة
match-tagline = اعثر على كل الأزواج قبل انتهاء الوقت.
match-bad-link-time = يجب أن تكون قيمة «time» فيه من 10 إلى 600 ثانية، أو «relaxed».
match-easy = سهل
match-classic = عادي
match-hard = صعب
match-expert = خبير
match-treasures = كنوز
match-snacks = أطعمة
match-animals = حيوانات
match-relaxed = على مهل
match-timed = { $seconds } ث
match-party = { $count ->
    [zero] { $count } لاعب
    [one] لاعب واحد
    [two] لاعبان
    [few] { $count } لاعبين
    [many] { $count } لاعبًا
   *[other] { $count } لاعب
}
match-progress = { $category } · الأزواج: { $found } من { $pairs } في { moves-oblique }
