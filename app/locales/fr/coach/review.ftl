review-title = Analyse d’une manche de UNO
review-description = Revois une manche de UNO coup par coup, et découvre où elle a basculé.
nothing-to-review = Finis une manche de UNO, et tu pourras l’analyser ici.
cannot-replay = Impossible de revoir cette manche : son historique est incomplet.
whose-round = Point de vue
replay = Revoir
findings = Bilan
working = Calcul de tes chances…
previous-move = Coup précédent
next-move = Coup suivant
move-slider = Coup
move-of = { $number ->
    [0] La donne.
   *[other] Coup { $number } sur { $last }.
}
face-up = Mains visibles
chance-now = Tes chances de gagner : { $chance } %
course = { $won ->
    [true] Tes chances étaient de { $start } % au départ. Parmi tes coups, elles étaient au plus haut au coup { $high_move } ({ $highest } %) et au plus bas au coup { $low_move } ({ $lowest } %). Puis tu as gagné.
   *[false] Tes chances étaient de { $start } % au départ. Parmi tes coups, elles étaient au plus haut au coup { $high_move } ({ $highest } %) et au plus bas au coup { $low_move } ({ $lowest } %). Puis tu as perdu.
}
never-moved = La manche s’est finie avant ton premier coup.
well-played = { $won ->
    [true] Une victoire bien jouée
   *[false] Perdu, mais bien joué
}
no-mistakes = Vu ce que tu pouvais savoir, aucun de tes coups n’était nettement moins bon que le meilleur.
too-few-choices = Trop peu de vrais choix pour juger
made-for-you = Les coups joués à ta place ne sont pas jugés : { $count } dans cette manche.
turning-points = { $count ->
    [one] { $count } coup pour progresser
   *[other] { $count } coups pour progresser
}
start = { $start ->
    [good] Tes cartes t’ont donné un meilleur départ que d’habitude.
    [bad] Tes cartes t’ont donné un moins bon départ que d’habitude.
   *[usual] Tes cartes t’ont donné un départ ordinaire.
}
move-number = Coup { $number }
you-drew = Tu as choisi de piocher.
did-not-call = Tu n’as pas dit UNO.
better = Un meilleur coup
better-call = Dis UNO : l’oubli coûte deux cartes.
worth = Sur 100 parties, ce coup en gagne environ { $best }. Le tien, environ { $left }.
worth-a-little = Il était un peu meilleur que le tien.
show = Voir
try-from-here = Rejouer d’ici
try-again = Rejouer cette donne
assumption = Tes coups ne sont jugés que sur ce que tu pouvais savoir. Les chances sont celles de quelqu’un qui suit ensuite les indices.

practice-title = Entraînement au UNO
practice-description = Rejoue une donne de UNO déjà analysée.
not-counted = Cette manche n’est pas dans tes stats.

teams-chance = Chances de ton équipe : { $chance }{"\u00A0"}%
chance-of-a-place = Tu peux espérer devancer { $chance }{"\u00A0"}% des autres
course-in-places = Au début, tu pouvais espérer devancer { $start } adversaires sur 100. Parmi tes coups, le plus haut était { $highest }, au coup { $high_move }, et le plus bas { $lowest }, au coup { $low_move }.
worth-in-places = Ce coup devance environ { $best } adversaires sur 100. Le tien, environ { $left }.
well-played-round = Une manche bien jouée
