play-title = العب UNO
play-description = العب UNO ضد الروبوتات، أو مع أصدقائك على جهاز واحد.
shuffling = نخلط البطاقات…
history = السجل
hint = تلميح
draw = اسحب
pass = مرّر
challenge = اعترض
call = UNO!
draw-count = اسحب { $count }
your-hand = في يدك { uno-cards }
catch = أمسِك!
catch-player = أمسِك { $player }
clockwise = مع عقارب الساعة.
anticlockwise = عكس عقارب الساعة.
discard = { $card }، واللون { colour }
discard-without-colour = { $card }، ولم يُحدَّد اللون
seats = المقاعد، مع عقارب الساعة
holds = { uno-cards }.
is-next = الدور التالي.
has-stand-in = يلعب روبوت بديل.
last-played = آخر حركة: لعب { $card }.
last-drew = آخر حركة: سحب { cards-oblique }.
last-skipped = ضاع الدور.
next-move = الحركة التالية
sort = ترتيب
sorted-by-number = مرتبة حسب الرقم.
sorted-by-colour = مرتبة حسب اللون.
wide = توسيع
show-result = النتيجة

caught = أمسكناك!
bluff-stamp = خدعة!
fair-stamp = سليمة!

pass-to = سلّم الجهاز إلى { $player }
show-my-cards = أظهر بطاقاتي
since-your-turn = منذ دورك، الأحدث أولًا
hands-are-hidden = تبقى البطاقات مخفية بينما تلعب الروبوتات.
no-jump-in = لا مقاطعة عند اللعب على جهاز مشترك.

playable = يمكنك أن تلعب { $cards }.
nothing-playable = ليست معك بطاقة مناسبة.
top-card = البطاقة العليا: { $card }.
stack-is = العقوبة المكدّسة: { uno-cards }.
has-cards = { $player ->
    [you] معك { uno-cards }.
   *[other] مع { $player } { uno-cards }.
}

round-over = انتهت الجولة
may-jump-in = يمكنك المقاطعة!
play-or-pass = العبها أو مرّر
draw-or-challenge = اسحب { $count } أو اعترض
must-draw = دورك: اسحب { $count }
stack-or-draw = كدّس أو اسحب { $count }
turn = { $player ->
    [you] دورك
   *[other] دور { $player }
}
call-now = قل {"\u2066"}UNO!{"\u2069"}
exposed = أمسِك { $player }!

must-play-if-able = يجب أن تلعب إن استطعت.
call-first = قل UNO أولًا!
not-your-turn = انتظر دورك.
only-the-drawn-card = لا يمكنك الآن إلا لعب البطاقة التي سحبتها.
does-not-stack = لا يمكن تكديسها فوق { $card }.
holds-the-colour = لا يمكنك لعبها ومعك اللون { lower-case-colour }.
does-not-match = المطلوب: لون { colour }، أو أي { rank }، أو جوكر.
does-not-match-wild = المطلوب: لون { colour }، أو جوكر.

learn = تعلّم
learn-by-playing = تعلّم باللعب
new-to-uno = أول مرة مع UNO؟ جرّب «تعلّم».
first-stack = كدّس مثلها لتنقل العقوبة، أو اسحب الكل.
first-challenge = اعترض على الخدعة. إن أخطأت تسحب 6.
first-seven-zero = 7 تبدّل بطاقات لاعبَين، و0 تنقل بطاقات الكل.
first-jump-in = معك نسخة من البطاقة العليا؟ العبها في غير دورك.
first-partners = شريكك يجلس قبالتك. يكفي أن ينهي أحدكما.
first-several = لديك بطاقات متماثلة: اضغط { play-several }.
first-play-on = يتابع الباقون حتى يبقى واحد.

your-partner = تلعب مع { $name }.
partners-hand = بطاقات { $name }
has-not-called = { $name }: لا UNO بعد!
partner-of = { $player ->
    [you] في فريقك.
   *[other] في فريق { $player }.
}

out-stamp = انتهى!
has-place = المركز { $place }.
you-are-out = مركزك { $place }. يتابع الآخرون اللعب.
skip-to-the-end = انتقل إلى النهاية

play-several = العب عدة
put-back = إلغاء
choose-cards = اختر البطاقات
last-sets-the-colour = اضغط بطاقات متماثلة. الأخيرة تحدد اللون.
choose-another = اختر أخرى
play-cards = العب ({ $count })
cards-chosen = المختار: { $count }.
one-card-again = عودة إلى بطاقة واحدة كل مرة.
may-play-several = يمكنك لعب عدة بطاقات معًا.
nothing-goes-together = لا بطاقات لديك تُلعب معًا الآن.
begin-with-a-lit-card = ابدأ ببطاقة مناسبة لديك مثلها.
only-alike-together = لا يُلعب معها إلا الرقم أو الرمز نفسه.
