invite-friends = ادعُ أصدقاءك
invitation = تعال نلعب معًا!
qr-code = رمز QR لرابط الغرفة
only-this-device = هذا الرابط يعمل على هذا الجهاز فقط
how-friends-reach-it = للعب مع أصدقاء على شبكة Wi-Fi نفسها، شغّل Parlour كما يظهر أدناه. ثم افتحه بعنوان هذا الحاسوب على الشبكة، وشارك الرابط من هناك.
game = اللعبة
game-and-way = { $game }: { $way }
turns = بالدور
race = سباق
last-one-standing = الصامد الأخير
about-uno = من 2 إلى 10 مقاعد. تخلّص من بطاقاتك أولًا.
about-turns = من 2 إلى 4 لاعبين على لوحة واحدة. اجمع أكثر الأزواج.
about-race = من 2 إلى 10 لاعبين، لكلٍّ لوحته. أكمل لوحتك أولًا.
about-last-one-standing = من 2 إلى 10 لاعبين، وتسلسل واحد. من يخطئ يخرج.
about-add-one = من 2 إلى 4 لاعبين. كرّر التسلسل، ثم أضف زرًّا.
bots-level = مستوى الروبوتات
pad-count = { $count ->
    [zero] { $count } زر
    [one] زر واحد
    [two] زرّان
    [few] { $count } أزرار
    [many] { $count } زرًّا
   *[other] { $count } زر
}
time-for-a-turn = مدة الدور
seconds = { $seconds } ث
no-clock = بلا حد
clock-is = { time-for-a-turn }: { $clock }
option-is = { $option }: { $value }
lock-the-room = قفل الغرفة
mute-reactions = كتم التفاعلات
add-bot = أضف روبوتًا
start-game = ابدأ اللعبة
waiting-for-host = ننتظر إشارة البدء من { $name }.
host-is-away = انقطع اتصال { $name }. سيصبح شخص آخر المضيف قريبًا.
ended-by = انتهت اللعبة بقرار من { $name }، فلم يفز أحد.
abandoned = انتهت اللعبة لغياب جميع لاعبيها.
too-few-players = تحتاج اللعبة إلى لاعبَين اثنين.
table-full = كل المقاعد مشغولة.

is-you = أنت
is-host = المضيف
is-away = غائب
is-watching = متفرج
is-bot = روبوت
wants-rematch = جاهز
win-count = { $count ->
    [zero] { $count } فوز
    [one] فوز واحد
    [two] فوزان
    [few] { $count } انتصارات
    [many] { $count } فوزًا
   *[other] { $count } فوز
}
has-joined = { $name } معنا الآن.
is-gone = { $name } خارج الغرفة الآن.
you-are-host = أنت المضيف الآن.
give-seat = نقل إلى مقعد { $holder }
takes-over = مقعد { $holder } الآن مع { $name }.
remove = إخراج
remove-named = إخراج { $name }
remove-title = هل تُخرج { $name }؟
remove-cost = سيفقد مقعده وانتصاراته. اقفل الغرفة لتضمن ألا يعود.
let-them-stay = دعه يبقى

menu-title = الغرفة
game-goes-on = تستمر اللعبة وهذه القائمة مفتوحة.
leave = غادر
leave-title = هل تغادر الغرفة؟
leave-cost = ستفقد مقعدك وانتصاراتك فيها.
stay = ابقَ
leave-the-room = غادر الغرفة
end-game = إنهاء اللعبة
end-title = هل تنهي اللعبة للجميع؟
end-cost = لن يفوز أحد، وستبقون جميعًا في الغرفة.
play-on = تابع اللعب
end-the-game = إنهاء اللعبة
