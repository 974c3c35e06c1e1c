ranking = Classement par
by-time = Temps
by-moves = Nombre de coups
by-time-means = Le plus rapide à trouver toutes les paires gagne.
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

deck-named = { $titled ->
    [true] Paquet : { $title }
   *[false] Paquet de l’hôte
}
