simon-goal = { simon-arcade } en { $goal }
simon-speed = { $speed ->
    [slow] Lente
    [fast] Rapide
   *[normal] Normale
}
simon-untimed = Illimité
simon-players = { $count } joueurs
uno-quick = Rapide
uno-official = Officiel
uno-house-rules = Règles maison
uno-no-stacking = Sans cumul
uno-mixed-stacking = +4 sur +2
uno-challenges = Bluff et contestation
uno-seven-zero = 7-0 : échange de mains
uno-jump-in = Interception
uno-draw-until = Pioche continue
uno-must-play = Obligation de jouer
uno-several = Plusieurs à la fois
uno-play-on = Jouer pour les places
uno-partners = En équipes de deux
uno-open-hands = Voir la main du partenaire
