your-stats = إحصاءاتك
stats-description = مرات لعبك وفوزك وأفضل نتائجك وسلاسلك في كل لعبة.
stats-hint = مرات اللعب والفوز وأفضل النتائج والسلاسل، محفوظة على هذا الجهاز وحده.
clean-slate = صفحة بيضاء! أكمل أي لعبة لتظهر هنا.
played = لعبت
won = فزت
best = الأفضل
win-streak = سلسلة الفوز
daily-streak = سلسلة الأيام
days = { $days ->
    [zero] { $days } يوم
    [one] يوم واحد
    [two] يومان
    [few] { $days } أيام
    [many] { $days } يومًا
   *[other] { $days } يوم
}
longest-streak = أطول سلسلة: { days }.
longest-streaks = أطول سلسلة فوز: { $wins }. أطول سلسلة أيام: { $days }.
chart-caption = { $games ->
    [1] آخر لعبة: { mark }.
   *[other] آخر { games-genitive }. أعلى عمود: { mark }.
}
games-genitive = { $games ->
    [zero] { $games } لعبة
    [one] لعبة واحدة
    [two] لعبتين
    [few] { $games } ألعاب
    [many] { $games } لعبة
   *[other] { $games } لعبة
}
chart-key = الأعمدة الممتلئة تعني الفوز.
chart = آخر النتائج، الأقدم أولًا
online-tally = مع الأصدقاء عبر الإنترنت: مرات اللعب { $played }، ومرات الفوز { $won }.
trend = { $way ->
    [up] مستواك يتحسن. نجومك في آخر { games-genitive }: { $lately }، بعد أن كانت { $before }.
    [down] نجومك في آخر { games-genitive }: { $lately }، بعد أن كانت { $before }.
   *[steady] مستواك ثابت. نجومك في آخر { games-genitive }: { $lately }، وقبلها { $before }.
}
rating = تصنيفك
ratings = انتقل تصنيفك من { $first } إلى { $rating }. عدد الألعاب: { $games }.
rating-key = يرتفع حين تهزم الروبوتات وينخفض حين تخسر. الخط الأصفر لك، لعبة بعد لعبة، والخطوط المتقطعة للروبوتات. لا تُحسب الألعاب التي فيها تلميحات. أعلى تصنيف لك: { $best }.
