play-title = Jouer au Mémo
play-description = Retourne les cartes et trouve toutes les paires avant la fin du chrono.
time = Temps
moves-label = Coups
pairs-label = Paires
pairs-found = Paires trouvées
bonus-on = Bonus ×2
bonus-off = Sans bonus
board = Cartes
card-face-down = Carte { $number }, face cachée
card-open = Carte { $number }, { $picture }
card-matched = Carte { $number }, { $picture }, paire trouvée
seconds-gained = +{ $seconds } s

new-cards-dealt = Nouvelles cartes distribuées.
flipped = { $picture }.
matched-for = Une paire ! { $points } points et { $seconds } secondes.
matched = Une paire !
no-match = Pas de paire.
double-points = Points doublés !
normal-points = Points normaux.
five-seconds-left = Plus que 5 secondes.
all-pairs-found = Toutes les paires sont trouvées.
time-is-up = Temps écoulé.
turn-passed = { $player ->
    [you] À toi de jouer.
   *[other] À { $player } de jouer.
}
