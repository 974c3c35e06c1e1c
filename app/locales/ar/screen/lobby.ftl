title = الشاشة الكبيرة
scan-to-join = امسح الرمز لتنضم
join-at = انضم عبر
people = { $count ->
    [zero] لا أحد بعد
    [one] شخص واحد
    [two] شخصان
    [few] { $count } أشخاص
    [many] { $count } شخصًا
   *[other] { $count } شخص
}
choose-the-game = اختر اللعبة
done = تم
press-for-sound = اضغط أي زر لتشغيل الصوت
