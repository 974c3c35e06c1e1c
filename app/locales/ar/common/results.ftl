points = { $count ->
    [zero] { $count } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $count } نقاط
    [many] { $count } نقطة
   *[other] { $count } نقطة
}
points-oblique = { $count ->
    [zero] { $count } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $count } نقاط
    [many] { $count } نقطة
   *[other] { $count } نقطة
}
moves = { $count ->
    [zero] { $count } حركة
    [one] حركة واحدة
    [two] حركتان
    [few] { $count } حركات
    [many] { $count } حركة
   *[other] { $count } حركة
}
moves-oblique = { $count ->
    [zero] { $count } حركة
    [one] حركة واحدة
    [two] حركتين
    [few] { $count } حركات
    [many] { $count } حركة
   *[other] { $count } حركة
}
pairs = { $count ->
    [zero] { $count } زوج
    [one] زوج واحد
    [two] زوجان
    [few] { $count } أزواج
    [many] { $count } زوجًا
   *[other] { $count } زوج
}
pairs-genitive = { $count ->
    [zero] { $count } زوج
    [one] زوج واحد
    [two] زوجين
    [few] { $count } أزواج
    [many] { $count } زوجًا
   *[other] { $count } زوج
}
sequences = { $count ->
    [zero] { $count } تسلسل
    [one] تسلسل واحد
    [two] تسلسلان
    [few] { $count } تسلسلات
    [many] { $count } تسلسلًا
   *[other] { $count } تسلسل
}
sequences-genitive = { $count ->
    [zero] { $count } تسلسل
    [one] تسلسل واحد
    [two] تسلسلين
    [few] { $count } تسلسلات
    [many] { $count } تسلسلًا
   *[other] { $count } تسلسل
}
mark = { $unit ->
    [moves] { moves }
    [pairs] { pairs }
    [sequences] { sequences }
   *[points] { points }
}
mark-genitive = { $unit ->
    [moves] { moves-oblique }
    [pairs] { pairs-genitive }
    [sequences] { sequences-genitive }
   *[points] { points-oblique }
}

stars = { $count } من 3 نجوم

race-you = أنت
race-them = المنافس

daily-deal = توزيعة اليوم
practice = تدريب
to-beat = التحدي: { mark }
daily-deal-done = { $hints ->
    [true] أنهيت توزيعة اليوم بتلميحات
   *[false] أنهيت توزيعة اليوم
}
beat-theirs = تفوقت على نتيجة منافسك ({ $theirs }) بفارق { $gap }
tied-with-theirs = تعادلت مع نتيجة منافسك ({ $theirs })
lost-to-theirs = نتيجة منافسك ({ $theirs }) أفضل بفارق { $gap }

deal = { $deal ->
    [daily] توزيعة { $game } ليوم { $date }
    [practice] توزيعة { $game } ليوم { $date } (تدريب)
   *[any] { $game }
}
share-line = { $ending ->
    [won] فزتُ في { deal } بنتيجة { mark-genitive }. هل تتفوق عليّ؟
    [lost] خسرتُ في { deal }. هل تتفوق عليّ؟
   *[scored] حصلتُ على { mark-genitive } في { deal }. هل تتفوق عليّ؟
}
share-line-with-hints = { $ending ->
    [won] فزتُ في { deal } بنتيجة { mark-genitive }، مع تلميحات. هل تتفوق عليّ؟
    [lost] خسرتُ في { deal }، مع تلميحات. هل تتفوق عليّ؟
   *[scored] حصلتُ على { mark-genitive } في { deal }، مع تلميحات. هل تتفوق عليّ؟
}
share = شارك
copied = تم النسخ
copy-by-hand = انسخ هذا لتشاركه

game-over = انتهت اللعبة
back-to-game = عودة إلى { $game }
play-again = العب مجددًا
new-best = رقم قياسي!
best = الأفضل:
previous-best = السابق: { $previous }
among-own = المركز { $place } بين آخر ألعابك المماثلة، وعددها { $games }
play-todays-deal = العب توزيعة اليوم
keeps-streak = لتحافظ على { streak }
