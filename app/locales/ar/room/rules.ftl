ranking = الترتيب حسب
by-time = الوقت
by-moves = أقل الحركات
by-time-means = يفوز أسرع من يجد كل الأزواج.
by-moves-means = يفوز من يحتاج إلى أقل عدد من الحركات، فلا تستعجل.
time-limit = مدة السباق
minutes = { $minutes } د
time-limit-means = من لم يُكمل حتى نهايتها يُرتَّب حسب عدد الأزواج التي وجدها.
podium = إظهار الثلاثة الأوائل فقط
podium-means = لا تظهر المراكز الأخرى، فلا أحد في المركز الأخير.
your-time-for-a-turn = مدة دورك
clock-means = { $bot ->
    [true] إن فاتك دوران متتاليان لعب روبوت عنك حتى تعود.
   *[false] إن فاتك دوران متتاليان استمرت اللعبة من دونك.
}
no-clock-means = خذ ما تشاء من الوقت.
board-means = { $turns ->
    [true] في اللوحة { pairs }. من يجد زوجًا يلعب مجددًا.
   *[false] في اللوحة { pairs }. لكل لوحة ترتيب مختلف.
}
pads-mean = شاهد الأزرار تضيء، ثم اضغطها بالترتيب نفسه.

deck-named = { $titled ->
    [true] المجموعة: { $title }
   *[false] مجموعة المضيف
}
