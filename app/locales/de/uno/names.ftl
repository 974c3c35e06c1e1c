colour = { $colour ->
    [red] Rot
    [yellow] Gelb
    [green] Grün
   *[blue] Blau
}
lower-case-colour = { $colour ->
    [red] Rot
    [yellow] Gelb
    [green] Grün
   *[blue] Blau
}
rank = { $rank ->
    [skip] Aussetzen
    [reverse] Richtungswechsel
    [draw-two] +2
    [wild] Wunschkarte
    [wild-draw-four] +4
   *[number] { $rank }
}
colour-feminine = { $colour ->
    [red] rote
    [yellow] gelbe
    [green] grüne
   *[blue] blaue
}
coloured-card = { $rank ->
    [skip] { rank } in { colour }
    [reverse] { rank } in { colour }
   *[number] { colour-feminine } { rank }
}
you = Du
fox = Fuchs
owl = Eule
bear = Bär
cat = Katze
frog = Frosch
panda = Panda
pig = Ferkel
rabbit = Hase
lion = Löwe
