over-title = نتيجة سايمون يقول
over-description = نتيجتك الأخيرة في «سايمون يقول».
result = النتيجة
last-sequence = التسلسل الأخير
slip = لون الزر { $number } { $right }، لا { $pressed }.
slip-too-slow = انتهى الوقت عند الزر { $number }، ولونه { $right }.
next-star = { $stars ->
    [0] سجّل { $least } لتنال نجمة.
    [1] سجّل { $least } لتنال نجمتين.
    [2] سجّل { $least } لتنال ثلاث نجوم.
   *[3] علامة كاملة!
}
