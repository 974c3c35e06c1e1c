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
    [zero] { $count } حركة تتعلم منها
    [one] حركة واحدة تتعلم منها
    [two] حركتان تتعلم منهما
    [few] { $count } حركات تتعلم منها
    [many] { $count } حركة تتعلم منها
   *[other] { $count } حركة تتعلم منها
}
start = { $start ->
    [good] منحتك بطاقاتك بداية أفضل من المعتاد.
    [bad] منحتك بطاقاتك بداية أسوأ من المعتاد.
   *[usual] منحتك بطاقاتك بداية عادية.
}
move-number = الحركة { $number }
you-drew = اخترت السحب.
did-not-call = لم تقل UNO.
better = حركة أفضل
better-call = قل UNO: نسيانها يكلّفك بطاقتين.
worth = من كل 100 لعبة، تفوز تلك الحركة بنحو { $best }، وحركتك بنحو { $left }.
worth-a-little = كانت تلك الحركة أفضل قليلًا من حركتك.
show = اعرض
try-from-here = جرّب من هنا
try-again = أعد هذه التوزيعة
assumption = نقيّم حركاتك بحسب ما كان يمكنك معرفته فقط. والفرص محسوبة لمن يكمل اللعب كما يقترح زر «تلميح».

practice-title = تدريب UNO
practice-description = العب مجددًا توزيعة UNO التي راجعتها.
not-counted = لا تدخل هذه الجولة في إحصاءاتك.

teams-chance = فرصة فريقك في الفوز: {"\u2066"}{ $chance }%{"\u2069"}
chance-of-a-place = يُتوقع أن تسبق {"\u2066"}{ $chance }%{"\u2069"} من الآخرين
course-in-places = في البداية كان متوقعًا أن تسبق { $start } من كل 100 منافس. بلغ ذلك أعلاه { $highest } في الحركة { $high_move }، وأدناه { $lowest } في الحركة { $low_move }.
worth-in-places = تلك الحركة تسبق نحو { $best } من كل 100 منافس، وحركتك نحو { $left }.
well-played-round = جولة أحسنت لعبها
