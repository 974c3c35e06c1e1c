description = Le jeu de cartes, de deux à dix personnes et bots, avec cumul, contestation, 7-0 et interception.
opponents = Adversaires
level = Niveau
lineup = Jouer à plusieurs : places, noms et avatars
lineup-hint = Donne une place à une personne, et fais circuler l’appareil.
who-has = Place { $number }
name-at = Nom à la place { $number }
face = Avatar à la place { $number } : { $face } sur { $faces }
control = { $control ->
    [easy] Bot facile
    [medium] Bot moyen
    [hard] Bot fort
   *[person] Humain
}
preset = Règles
house-rules = Règles maison
stacking = Cumul
stacking-off = Non
stacking-same = Même type
stacking-mixed = +4 sur +2 aussi
play-to-500 = Partie en 500 points
bluff-and-challenge = Bluff et contestation
seven-zero = 7-0 : échange de mains
jump-in = Interception
draw-until-playable = Pioche continue
must-play = Obligation de jouer
quick = Rapide
official = Officiel
level-choice = { $level ->
    [easy] FACILE
    [medium] MOYEN
   *[hard] FORT
}
