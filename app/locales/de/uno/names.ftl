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
    [reverse] Retour
    [draw-two] Zieh Zwei
    [wild] Joker
    [wild-draw-four] Zieh Vier
   *[number] { $rank }
}
coloured-card = { colour } { rank }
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
