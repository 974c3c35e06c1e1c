over-title = Résultat du Mémo
over-description = Le bilan de ta dernière partie de Mémo.
you-won = Gagné :)
you-lost = Perdu :(
tie = Égalité !
player-won = { $player ->
    [you] { you-won }
   *[other] { $player } gagne
}
time-left = Temps restant
winner = Victoire
tied = Ex æquo
replay = Rejouer
share-party-win = { $player ->
    [you] On a joué au { deal }, et j’ai gagné avec { pairs }. Essaie la même donne !
   *[other] On a joué au { deal }, et { $player } a gagné avec { pairs }. Essaie la même donne !
}
share-party-tie = On a joué au { deal }, et on a fini à égalité avec { pairs }. Essaie la même donne !
seen-and-missed = { $count ->
    [one] Tu as raté { $count } paire déjà vue.
   *[other] Tu as raté { $count } paires déjà vues.
}
missed-times = { $picture }, { $count } fois
without-the-clock = Jouer sans chrono
next-star = { $stars ->
    [0] Trouve toutes les paires pour une étoile.
    [1] Idéal : { $par } coups. Deux étoiles en { $most } ou moins.
    [2] Idéal : { $par } coups. Trois étoiles en { $most } ou moins.
   *[3] Idéal : { $par } coups. Chapeau !
}
