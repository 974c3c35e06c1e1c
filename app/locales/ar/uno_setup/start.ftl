description = لعبة البطاقات، من لاعبَين إلى عشرة من الأشخاص والروبوتات، مع التكديس والاعتراض وقاعدة {"\u2066"}7-0{"\u2069"} والمقاطعة.
opponents = المنافسون
level = المستوى
lineup = العب مع أشخاص: المقاعد والأسماء والوجوه
lineup-hint = أعطِ مقعدًا لشخص، وتناوبوا على هذا الجهاز.
who-has = المقعد { $number }
name-at = الاسم في المقعد { $number }
face = الوجه في المقعد { $number }: { $face } من { $faces }
control = { $control ->
    [easy] روبوت سهل
    [medium] روبوت متوسط
    [hard] روبوت صعب
   *[person] شخص
}
preset = القواعد
stacking = التكديس
stacking-off = بلا تكديس
stacking-same = النوع نفسه
stacking-mixed = {"\u2066"}+4{"\u2069"} فوق {"\u2066"}+2{"\u2069"} أيضًا
bluff-and-challenge = الخدعة والاعتراض
seven-zero = {"\u2066"}7-0{"\u2069"} لتبديل البطاقات
jump-in = المقاطعة
draw-until-playable = اسحب حتى تجد المناسبة
must-play = اللعب واجب إن أمكن
level-choice = { $level ->
    [easy] سهل
    [medium] متوسط
   *[hard] صعب
}
several-at-once = عدة بطاقات معًا
play-on = متابعة اللعب للمراكز
partners = اللعب بشريك
open-hands = كشف بطاقات الشريك
length = طول اللعبة

rules-name = اسم لهذه القواعد
rules-can-be-saved = غيّر قاعدة لتتمكن من حفظ المجموعة باسم.
save-rules = احفظ
delete-rules = احذف
rules-saved = حُفظت باسم «{ $name }» ضمن { preset }.
rules-deleted = حُذفت. الحفظ يعيدها.
rules-need-a-name = اكتب اسمًا أولًا.
rules-name-taken = توجد قواعد أخرى باسم «{ $name }».
too-many-rules = الحد الأقصى للحفظ { $count }. احذف مجموعة أولًا.

challenges-mean = قد تكون {"\u2066"}+4{"\u2069"} خدعة. إن صحّ اعتراضك سحب لاعبها أربعًا، وإلا سحبت ستًّا.
seven-zero-means = الرقم 7 يبدّل بطاقاتك مع من تختار، والصفر يمرّر بطاقات الجميع.
jump-in-means = العب بطاقة مطابقة تمامًا للعليا، ولو في غير دورك.
draw-until-means = إن سحبت فاستمر حتى تجد بطاقة مناسبة.
must-play-means = لا سحب ولا تمرير ما دامت معك بطاقة مناسبة.
several-means = تُلعب بطاقات الرقم أو الرمز الواحد معًا. الأخيرة تحدد اللون.
play-on-means = من ينهي بطاقاته يأخذ مركزًا، ويتابع الباقون حتى يبقى واحد.
partners-mean = تلعب مع من يجلس قبالتك. إذا أنهى أحدكما فزتما معًا.
open-hands-mean = ترى بطاقات شريكك ويرى بطاقاتك.
