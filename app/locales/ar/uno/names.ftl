colour = { $colour ->
    [red] أحمر
    [yellow] أصفر
    [green] أخضر
   *[blue] أزرق
}
lower-case-colour = { $colour ->
    [red] الأحمر
    [yellow] الأصفر
    [green] الأخضر
   *[blue] الأزرق
}
rank = { $rank ->
    [skip] منع
    [reverse] عكس
    [draw-two] {"\u2066"}+2{"\u2069"}
    [wild] جوكر
    [wild-draw-four] جوكر {"\u2066"}+4{"\u2069"}
   *[number] { $rank }
}
coloured-card = { rank } { colour }
you = أنت
fox = الثعلب
owl = البومة
bear = الدب
cat = القطة
frog = الضفدع
panda = الباندا
pig = الخنزير
rabbit = الأرنب
lion = الأسد
