invite-friends = ادعُ أصدقاءك
invitation = تعال نلعب معًا!
qr-code = رمز QR لرابط الغرفة
only-this-device = هذا الرابط يعمل على هذا الجهاز فقط
how-friends-reach-it = للأصدقاء على شبكة Wi-Fi لديك، شغّل Parlour كما يلي، فيعمل الرابط على هواتفهم.
game-and-way = { $game }: { $way }
turns = بالدور
race = سباق
last-one-standing = الصامد الأخير
about-uno = من 2 إلى 10 مقاعد. تخلّص من بطاقاتك أولًا.
about-turns = من 2 إلى 4 لاعبين على لوحة واحدة. اجمع أكثر الأزواج.
about-race = من 2 إلى 40 لاعبًا، لكلٍّ لوحته. اعثر على كل الأزواج.
about-last-one-standing = من 2 إلى 40 لاعبًا، وتسلسل واحد. من يخطئ يخرج.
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
option-is = { $option }: { $value }
mute-reactions = كتم التفاعلات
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
takes-over = مقعد { $holder } الآن مع { $name }.

menu-title = الغرفة
game-goes-on = تستمر اللعبة وهذه القائمة مفتوحة.
leave = غادر
leave-title = هل تغادر الغرفة؟
leave-cost = ستفقد مقعدك وانتصاراتك فيها.
stay = ابقَ
leave-the-room = غادر الغرفة
screen-leave-cost = ستتوقف هذه الشاشة عن عرضها.
only-watch = أتفرج فقط في الألعاب التالية
hand-only = اعرض بطاقاتي فقط بحجم كبير
you-are-called = اسمك هنا: { $name }.

waiting-for-screen = ستبدأ اللعبة من الشاشة الكبيرة.
screen-is-away = انقطع اتصال الشاشة الكبيرة. سيصبح شخص آخر المضيف قريبًا.
ended-on-screen = أنهى المضيف اللعبة، فلم يفز أحد.
plays-with = مع { $name }
