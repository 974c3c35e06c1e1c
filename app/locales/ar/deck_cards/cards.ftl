face-down = { $second ->
    [true] البطاقة { $number }، مخفية، ظهرها أزرق
   *[false] البطاقة { $number }، مخفية، ظهرها أحمر
}
photo = الصورة { $number }
read-aloud = اقرأ البطاقات بصوت مسموع
untitled = مجموعة بلا عنوان
most-missed = الأكثر خطأً
missed-by = { $turns ->
    [true] المرات: { $count }
   *[false] اللاعبون: { $count }
}

opening = جارٍ فتح المجموعة…
not-opened = تعذّر فتح هذه المجموعة
not-here = ليست على هذا الجهاز. إن أرسل إليك أحد هذا العنوان، فاطلب منه الرابط الذي يظهر في «شارك».
unreadable = إنها تالفة، أو من إصدار أحدث من Parlour. تم الاحتفاظ بها ولم تُمسح.
too-few = تحتاج إلى زوجين مكتملين على الأقل.
newer-link = أُنشئ بإصدار أحدث من Parlour. أعد تحميل الصفحة للتحديث.
edit = تعديل

times-table = جدول ضرب { $table }
animals-in-two-languages = الحيوانات بلغتين
first-words = صور وكلمات
