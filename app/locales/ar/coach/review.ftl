review-title = مراجعة جولة UNO
review-description = راجع جولة UNO حركة بحركة، واعرف أين تغيّر مسارها.
nothing-to-review = أكمل جولة UNO لتراجعها هنا.
cannot-replay = لا يمكن إعادة عرض هذه الجولة: جزء من سجلها مفقود.
whose-round = جولة مَن؟
replay = إعادة العرض
findings = الخلاصة
working = نحسب فرصك…
previous-move = الحركة السابقة
next-move = الحركة التالية
move-slider = الحركة
move-of = { $number ->
    [0] التوزيعة.
   *[other] الحركة { $number } من { $last }.
}
face-up = كشف البطاقات
chance-now = فرصتك في الفوز: {"\u2066"}{ $chance }%{"\u2069"}
course = { $won ->
    [true] بدأت فرصتك عند {"\u2066"}{ $start }%{"\u2069"}. وبين حركاتك، كانت أعلى فرصة في الحركة { $high_move } بنسبة {"\u2066"}{ $highest }%{"\u2069"}، وأدناها في الحركة { $low_move } بنسبة {"\u2066"}{ $lowest }%{"\u2069"}. ثم فزت.
   *[false] بدأت فرصتك عند {"\u2066"}{ $start }%{"\u2069"}. وبين حركاتك، كانت أعلى فرصة في الحركة { $high_move } بنسبة {"\u2066"}{ $highest }%{"\u2069"}، وأدناها في الحركة { $low_move } بنسبة {"\u2066"}{ $lowest }%{"\u2069"}. ثم خسرت.
}
never-moved = انتهت الجولة قبل أن يأتي دورك.
well-played = { $won ->
    [true] فوز بلعب جيد
   *[false] خسارة رغم اللعب الجيد
}
no-mistakes = لم تكن أي حركة لك أسوأ بوضوح من الحركة الأفضل، بحسب ما كان يمكنك معرفته.
too-few-choices = الاختيارات أقل من أن يُحكم عليها
made-for-you = الحركات التي لُعبت نيابة عنك لا تُقيَّم، وعددها في هذه الجولة: { $count }.
turning-points = { $count ->
    [zero] { $count } لحظة حاسمة
    [one] لحظة حاسمة واحدة
    [two] لحظتان حاسمتان
    [few] { $count } لحظات حاسمة
    [many] { $count } لحظة حاسمة
   *[other] { $count } لحظة حاسمة
}
signed = { $sign ->
    [plus] {"\u2066"}+{ $size }{"\u2069"}
    [minus] {"\u2066"}–{ $size }{"\u2069"}
   *[none] 0
}
split = الفرصة المعتادة على هذه الطاولة {"\u2066"}{ $usual }%{"\u2069"}. أثر التوزيعة { $deal }، والسحب { $draws }، واختياراتك { $choices }.
move-number = الحركة { $number }
you-drew = اخترت السحب.
did-not-call = لم تقل UNO.
better = حركة أفضل
better-call = قل UNO: نسيانها يكلّفك بطاقتين.
worth = فرصتك بتلك الحركة {"\u2066"}{ $best }%{"\u2069"}، وبحركتك {"\u2066"}{ $left }%{"\u2069"}.
worth-a-little = كانت تلك الحركة أفضل قليلًا من حركتك.
show = اعرض
try-from-here = جرّب من هنا
try-again = أعد هذه التوزيعة
assumption = نقيّم الحركات بحسب ما كان يمكنك معرفته فقط. ونحسب الفرص كأنك تكمل اللعب كما يقترح زر «تلميح»، ضد روبوتات بهذا المستوى. أما الأشخاص فنعدّهم بمستوى «متوسط».

practice-title = تدريب UNO
practice-description = العب مجددًا توزيعة UNO التي راجعتها.
not-counted = لا تدخل هذه الجولة في إحصاءاتك.
