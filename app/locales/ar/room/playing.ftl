reconnecting = نعيد الاتصال…
connected-again = عاد الاتصال.
not-sent = لم يُرسَل. نعيد الاتصال…
watching = ستتفرج حتى اللعبة التالية.
too-late = كدت تنجح! تأخرت لحظة واحدة.
pad-lost = لم تُحتسب هذه الضغطة.
too-fast = تفاعل واحد في كل مرة.
not-your-turn = انتظر دورك.
not-saved = لا يستطيع الخادم حفظ الحركات الآن. اللعبة ستنتظر.
seconds-left = بقيت { $seconds ->
    [zero] { $seconds } ثانية
    [one] ثانية واحدة
    [two] ثانيتان
    [few] { $seconds } ثوانٍ
    [many] { $seconds } ثانية
   *[other] { $seconds } ثانية
}.
your-turn-title = دورك! { $title }
i-am-back = لقد عدتُ
you-are-stood-in = { $bot ->
    [true] يلعب روبوت بدلًا منك.
   *[false] نتخطى دورك الآن.
}
is-stood-in = { $bot ->
    [true] يلعب روبوت بدلًا من { $name }.
   *[false] نتخطى دور { $name } الآن.
}
get-ready = استعد…
watching-player = { $out ->
    [true] خرجت. تتفرج على { $name }
   *[false] تتفرج على { $name }
}
waiting-for-the-others = ننتظر الآخرين…
repeat-on-phones = المستوى { $level } · كرّروه على هواتفكم
waiting-for = ننتظر { $names }.
waiting-for-return = ننتظر عودة { $names }.
waiting-for-you = ننتظرك.
time-left-to-wait = وقت الانتظار المتبقي
racer-progress = { $state ->
    [out] { $done }، خارج اللعبة
    [away] { $done } من { $of }، غائب
   *[playing] { $done } من { $of }
}

react = تفاعل
reacted = { $name }: { $reaction }
well-played = أحسنت!
laugh = هاها!
wow = يا سلام!
oops = أوه!
love = أعجبني!
good-game = لعبة ممتعة!

result = النتيجة
wins = { $player ->
    [you] لقد فزت!
   *[other] فوز { $player }!
}
tie = تعادل: { $names }
nobody-wins = لم يفز أحد
cut-short = بلغت اللعبة الحد الأقصى للحركات، فكان الفوز للمتقدم.
tally = الانتصارات في هذه الغرفة
tally-without-wins = في هذه الغرفة
rematch = مرة أخرى
too-few-for-rematch = لم يبقَ غيرك. ادعُ أصدقاءك من «{ another-game }».
another-game = لعبة أخرى
tie-of-many = تعادل، وعدد الفائزين { $count }
ended-early = أنهى المضيف اللعبة، فكان الفوز للمتقدم.
join-in = العب المرة القادمة

only-watching = أنت تتفرج.
waiting-for-many = { $count ->
    [zero] ننتظر { $count } لاعب.
    [one] ننتظر لاعبًا واحدًا.
    [two] ننتظر لاعبَين.
    [few] ننتظر { $count } لاعبين.
    [many] ننتظر { $count } لاعبًا.
   *[other] ننتظر { $count } لاعب.
}
paused-for-all = اللعبة متوقفة حتى يتابعها المضيف.
paused-by-you = اللعبة متوقفة للجميع حتى تتابعها.
go = انطلق!

standings = الترتيب
join-this-race = انضم إلى هذا السباق
finished = أنهوا السباق: { $count } من { $all }
still-in = الباقون: { $count } من { $all }
own-place = المركز { $place } من { $all }
reached-level = المستوى { $level }
race-time = {"\u2066"}{ $clock }.{ $tenths }{"\u2069"}
par = العدد المثالي للوحتك: { moves }
win-together = فوز { $name } و{ $partner }!
