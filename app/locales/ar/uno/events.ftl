cards-oblique = { $count ->
    [zero] { $count } بطاقة
    [one] بطاقة واحدة
    [two] بطاقتين
    [few] { $count } بطاقات
    [many] { $count } بطاقة
   *[other] { $count } بطاقة
}
dealt = البطاقة الأولى: { $card }.
reversed = تغيّر اتجاه اللعب.
rotated = انتقلت بطاقات كل لاعب إلى من يليه.
refilled = عادت البطاقات الملعوبة إلى كومة السحب.
named = { $player ->
    [you] اخترت { lower-case-colour }.
   *[other] { $player }: اختيار { lower-case-colour }.
}
played = { $player ->
    [you] لعبت { $card }.
   *[other] { $player }: لعب { $card }.
}
played-wild = { $player ->
    [you] لعبت { $card } واخترت { lower-case-colour }.
   *[other] { $player }: لعب { $card }، واللون { colour }.
}
jumped-in = { $player ->
    [you] قاطعت ببطاقة { $card }.
   *[other] { $player }: مقاطعة ببطاقة { $card }.
}
forgot = { $player ->
    [you] نسيت UNO وسحبت { cards-oblique }.
   *[other] { $player }: نسيان UNO وسحب { cards-oblique }.
}
drew-nothing = { $player ->
    [you] لم تجد بطاقة تسحبها.
   *[other] { $player }: لا بطاقة للسحب.
}
drew-card = { $player ->
    [you] سحبت بطاقة { $card }.
   *[other] { $player }: سحب بطاقة { $card }.
}
drew = { $player ->
    [you] سحبت { cards-oblique }.
   *[other] { $player }: سحب { cards-oblique }.
}
passed = { $player ->
    [you] مرّرت دورك.
   *[other] { $player }: تمرير الدور.
}
skipped = { $player ->
    [you] ضاع دورك.
   *[other] ضاع دور { $player }.
}
called = { $player ->
    [you] قلت {"\u2066"}UNO!{"\u2069"}
   *[other] { $player }: {"\u2066"}UNO!{"\u2069"}
}
won-blocked = { $player ->
    [you] تعطلت الجولة، وبطاقاتك هي الأقل نقاطًا.
   *[other] تعطلت الجولة، وبطاقات { $player } هي الأقل نقاطًا.
}
went-out = { $player ->
    [you] انتهت بطاقاتك.
   *[other] انتهت بطاقات { $player }.
}
swapped = { $player ->
    [you] بدّلت بطاقاتك مع { $other }.
   *[other] { $other ->
        [you] { $player }: تبديل البطاقات معك.
       *[other] { $player }: تبديل البطاقات مع { $other }.
    }
}
challenged-bluff = { $player ->
    [you] اعترضت على { $other }: خدعة.
   *[other] { $other ->
        [you] اعتراض من { $player } عليك: خدعة.
       *[other] اعتراض من { $player } على { $other }: خدعة.
    }
}
challenged-no-bluff = { $player ->
    [you] اعترضت على { $other }: لا خدعة.
   *[other] { $other ->
        [you] اعتراض من { $player } عليك: لا خدعة.
       *[other] اعتراض من { $player } على { $other }: لا خدعة.
    }
}
played-several = { $player ->
    [you] لعبت { $count } معًا، آخرها { $card }.
   *[other] { $player }: لعب { $count } معًا، آخرها { $card }.
}
took-place = { $player ->
    [you] انتهت بطاقاتك: المركز { $place }.
   *[other] انتهت بطاقات { $player }: المركز { $place }.
}
was-out-first = { $player ->
    [you] انتهت الجولة. المركز الأول لك.
   *[other] انتهت الجولة. المركز الأول من نصيب { $player }.
}
