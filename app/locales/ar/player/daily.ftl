daily-deals = التوزيعات اليومية
daily-description = توزيعة واحدة من كل لعبة كل يوم، هي نفسها للجميع. حافظ على سلسلة أيامك.
daily-hint = هي نفسها للجميع. تُحسب محاولتك الأولى، حتى لو أعدتها.
not-played-yet = لم تلعبها بعد.
under-way = لم تنتهِ بعد.
begun-elsewhere = بدأت، لكنها غير محفوظة على هذا الجهاز.
new-deals-in = توزيعات جديدة بعد { $hours } س و{ $minutes } د
start-a-streak = ابدأ سلسلتك اليوم
best-streak = الأطول: { $days }
daily-result = { $ending ->
    [won] فزت بنتيجة { mark-genitive }.
    [lost] خسرت.
    [gave-up] انسحبت.
    [gave-up-at] انسحبت عند { mark-genitive }.
   *[scored] حصلت على { mark-genitive }.
}
daily-result-with-hints = { $ending ->
    [won] فزت بنتيجة { mark-genitive }، مع تلميحات.
    [lost] خسرت، مع تلميحات.
    [gave-up] انسحبت، مع تلميحات.
    [gave-up-at] انسحبت عند { mark-genitive }، مع تلميحات.
   *[scored] حصلت على { mark-genitive }، مع تلميحات.
}

result = { $ending ->
    [won] فوز بنتيجة { mark-genitive }
    [lost] خسارة
    [gave-up] انسحاب
    [gave-up-at] انسحاب عند { mark-genitive }
   *[scored] النتيجة { mark }
}
result-with-hints = { $ending ->
    [won] فوز بنتيجة { mark-genitive }، مع تلميحات
    [lost] خسارة، مع تلميحات
    [gave-up] انسحاب، مع تلميحات
    [gave-up-at] انسحاب عند { mark-genitive }، مع تلميحات
   *[scored] النتيجة { mark }، مع تلميحات
}

past-days = الأيام الماضية
not-played = لم تلعبها.
earlier-month = الشهر السابق
later-month = الشهر التالي
day-not-played = { $date }: لم تلعب
day-played = { $date }: لعبت
day-with-stars = { $date }: { $count ->
    [zero] { $count } نجمة
    [one] نجمة واحدة
    [two] نجمتان
    [few] { $count } نجوم
    [many] { $count } نجمة
   *[other] { $count } نجمة
}

all-done = اكتملت كلها
stars-of-the-day = { $count } من { $most ->
    [zero] { $most } نجمة
    [one] نجمة واحدة
    [two] نجمتين
    [few] { $most } نجوم
    [many] { $most } نجمة
   *[other] { $most } نجمة
}
share-gave-up = انسحاب
share-with-hints = مع تلميحات
