colour = { $colour ->
    [red] Rouge
    [yellow] Jaune
    [green] Vert
   *[blue] Bleu
}
lower-case-colour = { $colour ->
    [red] rouge
    [yellow] jaune
    [green] vert
   *[blue] bleu
}
colour-feminine = { $colour ->
    [red] rouge
    [yellow] jaune
    [green] verte
   *[blue] bleue
}
rank = { $rank ->
    [skip] Passe-tour
    [reverse] Inversion
    [draw-two] +2
    [wild] Joker
    [wild-draw-four] Joker +4
   *[number] { $rank }
}
rank-with-article = { $rank ->
    [skip] un Passe-tour
    [reverse] une Inversion
    [draw-two] un +2
    [wild] un Joker
    [wild-draw-four] un Joker +4
   *[number] un { $rank }
}
coloured-card = { $rank ->
    [skip] Passe-tour { lower-case-colour }
    [reverse] Inversion { colour-feminine }
    [draw-two] +2 { lower-case-colour }
    [wild] Joker { lower-case-colour }
    [wild-draw-four] Joker +4 { lower-case-colour }
   *[number] { $rank } { lower-case-colour }
}
you = Toi
fox = Renard
owl = Hibou
bear = Ours
cat = Chat
frog = Rainette
panda = Panda
pig = Cochon
rabbit = Lapin
lion = Lion
