ranking = Classement par
by-time = Temps
by-moves = Nombre de coups
by-time-means = Le plus rapide à trouver toutes les paires gagne. Tout le monde peut finir.
by-moves-means = Qui fait le moins de coups gagne, alors prends ton temps.
time-limit = Temps limite
minutes = { $minutes } min
time-limit-means = Qui n’a pas fini à temps est classé selon ses paires.
podium = Montrer seulement les trois premiers
podium-means = Aucune autre place n’est affichée : personne n’est dernier.
your-time-for-a-turn = Ton temps par tour
clock-means = { $bot ->
    [true] Après deux tours manqués de suite, un bot joue pour toi jusqu’à ton retour.
   *[false] Après deux tours manqués de suite, la partie continue sans toi.
}
no-clock-means = Prends tout ton temps.
board-means = { $turns ->
    [true] { pairs } à trouver. Une paire te fait rejouer.
   *[false] { pairs } à trouver. Chaque plateau est mélangé différemment.
}
pads-mean = Regarde les couleurs s’allumer, puis appuie dessus dans le même ordre.

one-round = Une manche
one-round-means = Le premier à ne plus avoir de cartes gagne.
to-500-means = Qui gagne une manche marque les cartes des autres, jusqu’à 500 points.
no-stacking-means = On ne répond pas à un +2 ou à un +4. Tu pioches et passes ton tour.
same-stacking-means = Réponds à un +2 par un +2, ou à un +4 par un +4. Sinon, tu pioches tout.
mixed-stacking-means = Réponds à un +2 par un +2 ou un +4, et à un +4 par un +4. Sinon, tu pioches tout.
challenges-mean = Un +4 peut être un bluff. Conteste à raison et l’autre pioche quatre cartes ; à tort, et tu en pioches six.
seven-zero-means = Un 7 te fait échanger ta main avec qui tu veux. Un 0 fait tourner toutes les mains.
jump-in-means = Joue une carte identique à celle du dessus, même hors de ton tour.
draw-until-means = Quand tu pioches, tu continues jusqu’à une carte jouable.
must-play-means = Tu ne peux ni piocher ni passer si tu as une carte jouable.
level-means = { $level ->
    [easy] Ils jouent gentiment.
    [hard] Ils comptent les cartes.
   *[medium] Ils jouent avec bon sens.
}
