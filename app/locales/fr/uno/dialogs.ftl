choose-a-colour = Choisis une couleur
swap-hands-with = Échange ta main avec
swap-choice = { $name } { uno-cards }
you-hold = Tu en as { $count }
wait-for-me = Attends-moi : les bots jouent à mon signal
bluff-title = Du bluff !
no-bluff-title = Pas de bluff
go-on = Continuer
bluffed = { $player ->
    [you] Tu avais du { lower-case-colour } : tu pioches { $count } cartes.
   *[other] { $player } avait du { lower-case-colour } et pioche { $count } cartes.
}
did-not-bluff = { $player ->
    [you] Tu n’avais pas de { lower-case-colour }. Ton adversaire pioche { $count } cartes.
   *[other] { $player } n’avait pas de { lower-case-colour }. Tu pioches { $count } cartes.
}
latest-plays = Derniers coups
newest-first = Du plus récent au plus ancien
pause-resume = REPRENDRE
pause-rules = RÈGLES
pause-leave = QUITTER
pause-summary = { $game }. Si tu quittes, la partie est sauvegardée.

hands-and-points = Mains et points
next-round = Manche suivante
leave = Quitter
review = Analyse
wins = { $player ->
    [you] Tu gagnes !
   *[other] { $player } gagne !
}
wins-round = { $player ->
    [you] Tu gagnes la manche { $round } !
   *[other] { $player } gagne la manche { $round } !
}
wins-match = { $player ->
    [you] Tu gagnes la partie !
   *[other] { $player } gagne la partie !
}
points-gained = +{ points }
bot-level = { $level ->
    [easy] { uno-easy }
    [medium] { uno-medium }
    [hard] { uno-hard }
   *[mixed] mixte
}
bots-at-level = { $count ->
    [one] { $count } bot de niveau { bot-level }
   *[other] { $count } bots de niveau { bot-level }
}
tally = { $hints ->
    [true] Tes victoires : { $won } sur { $played } contre { bots-at-level }, avec indices.
   *[false] Tes victoires : { $won } sur { $played } contre { bots-at-level }.
}
counted-apart = Les parties sur un appareil partagé sont comptées à part des tiennes.
share-together = On a joué au { deal }, et { $player } a gagné avec { points }. Essaie la même donne !
new-rating = { $way ->
    [up] Ton classement : { $rating }, en hausse de { $by }
    [down] Ton classement : { $rating }, en baisse de { $by }
   *[same] Ton classement : { $rating }
}
pair-wins = { $player ->
    [you] Tu gagnes avec { $partner } !
   *[other] { $player } et { $partner } gagnent !
}
pair-wins-round = { $player ->
    [you] Tu gagnes la manche { $round } avec { $partner } !
   *[other] { $player } et { $partner } gagnent la manche { $round } !
}
pair-wins-match = { $player ->
    [you] Tu gagnes la partie avec { $partner } !
   *[other] { $player } et { $partner } gagnent la partie !
}
after-round = Après la manche { $round } sur { $rounds }
lead-is-shared = Égalité en tête : on joue une manche de plus.
tally-with-a-partner = En équipe, tu en as gagné { $won } sur { $played } à cette table.
share-pair = On a joué au { deal }, et { $name } et { $partner } ont gagné avec { points }. Essaie la même donne !
house-rules = Règles maison
quick = Rapide
official = Officiel
partners-or-play-on = Les équipes gagnent ensemble : elles ne jouent pas pour les places.
partners-need-seats = Pas d’équipes : il faut 4, 6, 8 ou 10 places.
play-on-needs-seats = Pour jouer les places, il faut être trois ou plus.
