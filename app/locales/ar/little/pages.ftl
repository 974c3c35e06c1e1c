description = لعبة الذاكرة وسايمون يقول وUNO لطفل لم يتعلم القراءة بعد، مع ملصق لكل فوز.
games = الألعاب
match-title = لعبة الذاكرة للصغار
match-description = اعثر على الأزواج بين بضع صور كبيرة للحيوانات، بلا مؤقّت.
simon-title = سايمون يقول للصغار
simon-description = لعبة «سايمون يقول» ببطء، مع ثلاثة قلوب.
uno-title = UNO للصغار
uno-description = لعبة UNO بخمس بطاقات، فيها أرقام وألوان فقط.
well-done = أحسنت!
good-try = محاولة جيدة!
cards = لعبة من { $count ->
    [zero] { $count } بطاقة
    [one] بطاقة واحدة
    [two] بطاقتين
    [few] { $count } بطاقات
    [many] { $count } بطاقة
   *[other] { $count } بطاقة
}
up-to = العب حتى { $count }
sequences = { $done } من { $goal }
hearts = { $count ->
    [zero] { $count } قلب
    [one] قلب واحد
    [two] قلبان
    [few] { $count } قلوب
    [many] { $count } قلبًا
   *[other] { $count } قلب
}
stickers = الملصقات
stickers-description = ملصق لكل فوز.
new-sticker = ملصق جديد: { $animal }
sticker-count = { $count ->
    [zero] { $count } ملصق
    [one] ملصق واحد
    [two] ملصقان
    [few] { $count } ملصقات
    [many] { $count } ملصقًا
   *[other] { $count } ملصق
}
with-a-grown-up = مع شخص كبير
one-of-two = { $child ->
    [true] الطفل: { $has }
   *[false] الكبير: { $has }
}
child = الطفل
grown-up = الكبير
