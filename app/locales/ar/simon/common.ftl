simon-name = سايمون يقول
simon-tagline = شاهد واسمع، ثم كرّر التسلسل.
simon-classic = كلاسيكي
simon-arcade = أركيد
simon-newest-only = الجديد فقط
simon-reverse = بالعكس
simon-add-one = أضف زرًّا
simon-category = { $mode } · { $count ->
    [zero] { $count } زر
    [one] زر واحد
    [two] زرّان
    [few] { $count } أزرار
    [many] { $count } زرًّا
   *[other] { $count } زر
}
simon-progress = { $category } · المستوى { $level }
simon-palette = { simon-name }: الألوان
simon-sequences = { simon-name }: تسلسلات لإعادة العرض، إن كانت أطول مما على هذا الجهاز
