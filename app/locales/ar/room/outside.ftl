description = العب UNO ولعبة الذاكرة وسايمون يقول مع أصدقائك عبر رابط. بلا حساب ولا تثبيت.
room-code = رمز الغرفة
code-length = يتكون الرمز من 8 أحرف وأرقام. ويمكنك لصق رابط أيضًا.
code-symbol = لا يوجد رمز فيه «{ $symbol }». تأكد منه مع صديقك.
join = انضم
knocking = نفتح الغرفة…
pull-up-a-chair = تفضّل بالجلوس
door-hint = { $game }، في الغرفة { $code }.
your-name = اسمك
name-hint = سيراه كل من في الغرفة. يكفي اسم مستعار.
name-empty = اكتب اسمًا أولًا.
name-too-long = الاسم طويل جدًا. الحد الأقصى { $most ->
    [zero] { $most } حرف
    [one] حرف واحد
    [two] حرفان
    [few] { $most } أحرف
    [many] { $most } حرفًا
   *[other] { $most } حرف
}.

try-again = حاول مجددًا
another-room = أنشئ غرفة أخرى أو انضم إلى واحدة
unreachable-title = لا يوجد اتصال
unreachable-text = تعذّر الوصول إلى الغرفة. ستُفتح وحدها حين يعود الاتصال. الألعاب الفردية تعمل بلا إنترنت.
no-such-room-title = الغرفة غير موجودة
no-such-room-text = لا توجد غرفة بهذا الرمز. تأكد منه مع صديقك، أو اطلب الرابط.
expired-title = أُغلقت هذه الغرفة
expired-text = لم يستخدمها أحد منذ وقت طويل، فمُسحت ومعها أسماء الجميع.
full-title = هذه الغرفة ممتلئة
full-text = حدها الأقصى { $most ->
    [zero] { $most } شخص
    [one] شخص واحد
    [two] شخصان
    [few] { $most } أشخاص
    [many] { $most } شخصًا
   *[other] { $most } شخص
}. يمكنك الدخول حين يغادر أحدهم.
locked-title = هذه الغرفة مقفلة
locked-text = اطلب من المضيف فتحها، ثم حاول مجددًا.
removed-title = تم إخراجك
removed-text = أخرجك المضيف من هذه الغرفة.
left-title = غادرت الغرفة
left-text = شكرًا لأنك لعبت معنا.
left-unheard = تعذّر الوصول إلى الخادم، وستبلغه هذه الصفحة حين تستطيع. حتى ذلك الحين يراك الآخرون غائبًا.
replaced-title = مفتوحة في تبويب آخر
replaced-text = انتقل مقعدك إلى آخر تبويب فتحته.
play-here = العب هنا
outdated-title = تم تحديث Parlour
outdated-text = أعد التحميل لتتابع. مقعدك محفوظ.
reload = أعد التحميل
too-many-guesses-title = رموز خاطئة كثيرة
too-many-guesses-text = وصلت رموز خاطئة كثيرة من هذه الشبكة. حاول بعد ساعة.
busy-title = اتصالات كثيرة جدًا
busy-text = على هذه الشبكة غرف مفتوحة كثيرة جدًا. أغلق واحدة، ثم حاول مجددًا.
cut-off-title = انقطع الاتصال
cut-off-text = مقعدك محفوظ.

your-face = وجهك
face-number = الوجه { $number }
name-is-made-up = تعطي هذه الغرفة الجميع أسماء مستعارة، فلا حاجة لكتابة اسمك.
use-as-screen = اجعل هذا الجهاز الشاشة الكبيرة
full-of-screens = أقصى عدد للشاشات الكبيرة فيها: { $most }. اطلب من المضيف إزالة إحداها.
