colour = { $colour ->
    [red] लाल
    [yellow] पीला
    [green] हरा
   *[blue] नीला
}
lower-case-colour = { colour }
colour-oblique = { $colour ->
    [red] लाल
    [yellow] पीले
    [green] हरे
   *[blue] नीले
}
rank = { $rank ->
    [skip] स्किप
    [reverse] रिवर्स
    [draw-two] प्लस टू
    [wild] वाइल्ड
    [wild-draw-four] वाइल्ड प्लस फ़ोर
   *[number] { $rank }
}
coloured-card = { colour } { rank }
you = आप
fox = लोमड़ी
owl = उल्लू
bear = भालू
cat = बिल्ली
frog = मेंढक
panda = पांडा
pig = पिगी
rabbit = खरगोश
lion = शेर
