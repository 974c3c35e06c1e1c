parlour = Parlour
page-title = { $title } · { parlour }
copyright = {"\u2066"}© 2026 Parlour{"\u2069"}
report-a-bug = أبلغ عن خطأ
share-on = شارك على { $site }
opens-in-new-tab = { $label } (يُفتح في تبويب جديد)
not-kept = هذا المتصفح لا يستطيع حفظ شيء، لذلك لن يُحفظ تقدمك.
set-aside = تعذّرت قراءة بعض البيانات المحفوظة. وضعناها جانبًا ولم نمسحها.
newer-data = بعض البيانات من إصدار أحدث. حدّث اللعبة ليُحفظ تقدمك.
feedback-sent = أُرسلت ملاحظاتك. رقمها المرجعي: { $reference }.

hub-title = ألعاب لوقت الفراغ
hub-description = ألعاب مجانية لكل الأعمار، بلا تسجيل ولا إعلانات. العب باللمس أو الفأرة أو لوحة المفاتيح.
hub-welcome = تفضّل بالجلوس واختر لعبة.
more = المزيد
friends = الأصدقاء
play-with-friends = العب مع الأصدقاء
daily = اليومية
decks = المجموعات
little-ones = الصغار
todays-deals = توزيعات اليوم
streak-has-ended = انتهت السلسلة
deals-done = { $done } من { $deals }
streak = سلسلة { $days ->
    [zero] { $days } يوم
    [one] يوم واحد
    [two] يومين
    [few] { $days } أيام
    [many] { $days } يومًا
   *[other] { $days } يوم
}
next-deal = التالية
todays-summary = ملخص يومك
stats = إحصاءات
settings = الإعدادات
install = تثبيت
install-parlour = تثبيت Parlour
practise = تدرّب
play-named = العب { $game }
continue-named = تابع { $game }
practise-named = تدرّب على { $game }
options-for = خيارات { $game }
install-afterwards = تبدأ تلك النسخة فارغة: لنقل سجلاتك، صدّرها من «الإعدادات» ثم استوردها هناك.
install-on-ios = على iPhone أو iPad، اضغط «مشاركة» في Safari ثم «إضافة إلى الشاشة الرئيسية». { install-afterwards }
install-on-mac = في Safari 17 أو أحدث، اختر «ملف» ثم «إضافة إلى Dock». { install-afterwards }

page-not-found = الصفحة غير موجودة
not-found-description = لا توجد صفحة بهذا العنوان.
not-found-text = هذه البطاقة ليست بين بطاقاتنا. تأكد من العنوان، أو اختر لعبة.
daily-named = توزيعة اليوم: { $game }
