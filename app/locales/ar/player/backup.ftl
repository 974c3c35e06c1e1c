backup-hint = ألعابك وسجلاتك وإعداداتك موجودة على هذا الجهاز فقط. صدّرها لتحفظها، أو لتنقلها إلى جهاز آخر.
export = تصدير
import = استيراد
erase = مسح
cancel = إلغاء
import-title = هل تستورد هذه النسخة الاحتياطية؟
look-again = جرى لعب في تبويب آخر في هذه الأثناء، فراجع التغييرات مجددًا.
erase-title = هل تمسح كل شيء؟
erase-cost = ستُمسح من هذا الجهاز نهائيًا ألعابك المحفوظة ومجموعاتك وصورك وسجلاتك وسلاسلك وإعداداتك وملاحظاتك التي لم تُرسل.
keep-my-data = احتفظ ببياناتي
erase-everything = امسح كل شيء
erased = تم مسح كل شيء.
exported = تم التصدير باسم «{ $file }».

nothing-has-changed = لم يتغير شيء.

changes = التغييرات
nothing-to-add = ليس فيها ما يُضاف.
will-replace = ما سيُستبدل:
will-add = ما سيُضاف:
will-keep = ما سيبقى كما هو على هذا الجهاز:
this-devices = لعبة هذا الجهاز
the-files = لعبة الملف
clash = { $game }: أي لعبة تريد أن تتابع؟
own-is-daily = لعبة هذا الجهاز هي محاولتك اليومية. اختيار لعبة الملف ينهيها بنتيجتك الحالية.
files-is-daily = لعبة الملف هي محاولتك اليومية. إن لم تخترها فلن تلعب تلك التوزيعة على هذا الجهاز إلا للتدريب.

preferences = التفضيلات
feedback-draft = مسودة ملاحظات
no-room-for-feedback = ملاحظات تنتظر الإرسال: لا مساحة لكل ما في الملف
waiting-feedback = ملاحظات تنتظر الإرسال
unreadable-data = بيانات لا يمكن قراءتها ({ $key })
game-options = { $game }: الخيارات
game-challenge = { $game }: تحدٍّ
result-of-files-game = { $game }: نتيجة اللعبة التي ما زالت جارية في الملف
game-under-way = { $game }: لعبة جارية
finished-in-file = { $game }: اللعبة الجارية، وتحل محلها نتيجتها من الملف
untouched-deal = { $game }: توزيعة لم تلعب فيها أي حركة
own-game-under-way = { $game }: اللعبة الجارية على هذا الجهاز
newer-records = { $game }: سجلات أحدث
games = { $games ->
    [zero] { $games } لعبة
    [one] لعبة واحدة
    [two] لعبتان
    [few] { $games } ألعاب
    [many] { $games } لعبة
   *[other] { $games } لعبة
}
dailies = { $days ->
    [zero] { $days } توزيعة يومية
    [one] توزيعة يومية واحدة
    [two] توزيعتان يوميتان
    [few] { $days } توزيعات يومية
    [many] { $days } توزيعة يومية
   *[other] { $days } توزيعة يومية
}
added-games = { $game }: { games }
added-dailies = { $game }: { dailies }
added-both = { $game }: { games } و{ dailies }
daily-replaced = { $game }: نتيجة يوم { $date } ({ $own })، وتحل محلها نتيجة الملف ({ $standing })
daily-kept = { $game }: نتيجة يوم { $date } ({ $standing })
no-result-yet = لم تنتهِ
last-result = { $game }: آخر نتيجة
online-results = نتائج اللعب عبر الإنترنت
stickers = ملصقات الصغار
added-deck = { $titled ->
    [true] المجموعة «{ $title }»
   *[false] مجموعة بلا عنوان
}
deck-records = المجموعات: السجلات
deck-practice = المجموعات: الأزواج التي أخطأت فيها
deck-options = المجموعات: الخيارات
decks-not-exported = تعذّرت قراءة المجموعات المحفوظة في هذا المتصفح، فهي ليست في الملف.
