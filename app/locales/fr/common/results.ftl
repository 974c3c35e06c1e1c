points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
moves = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
pairs = { $count ->
    [one] { $count } paire
   *[other] { $count } paires
}
sequences = { $count ->
    [one] { $count } séquence
   *[other] { $count } séquences
}
mark = { $unit ->
    [moves] { moves }
    [pairs] { pairs }
    [sequences] { sequences }
   *[points] { points }
}
with-mark = { $unit ->
    [moves] en { moves }
    [pairs] avec { pairs }
    [sequences] avec { sequences }
   *[points] avec { points }
}

stars = { $count ->
    [one] { $count } étoile sur 3
   *[other] { $count } étoiles sur 3
}

race-you = Toi
race-them = L’autre

daily-deal = Donne du jour
practice = Entraînement
to-beat = À battre : { mark }
daily-deal-done = { $hints ->
    [true] Donne du jour terminée, avec indices
   *[false] Donne du jour terminée
}
beat-theirs = Tu bats son score ({ $theirs }) de { $gap }
tied-with-theirs = Tu égales son score ({ $theirs })
lost-to-theirs = Son score ({ $theirs }) dépasse le tien de { $gap }

deal = { $deal ->
    [daily] { $game } (donne du { $date })
    [practice] { $game } (entraînement sur la donne du { $date })
   *[any] { $game }
}
share-line = { $ending ->
    [won] J’ai gagné au { deal } { with-mark }. Tu peux faire mieux ?
    [lost] J’ai perdu au { deal }. Tu peux faire mieux ?
   *[scored] J’ai fait { mark } au { deal }. Tu peux faire mieux ?
}
share-line-with-hints = { $ending ->
    [won] J’ai gagné au { deal } { with-mark }, en m’aidant d’indices. Tu peux faire mieux ?
    [lost] J’ai perdu au { deal }, malgré les indices. Tu peux faire mieux ?
   *[scored] J’ai fait { mark } au { deal }, en m’aidant d’indices. Tu peux faire mieux ?
}
share = Partager
copied = Copié
copy-by-hand = Copie ce texte pour le partager

game-over = Fin de partie
back-to-game = Retour au { $game }
play-again = Rejouer
new-best = Record battu !
best = Record :
previous-best = avant : { $previous }
among-own = Numéro { $place } de tes { $games } dernières parties de ce type
play-todays-deal = Jouer la donne du jour
keeps-streak = Pour garder : { streak }
