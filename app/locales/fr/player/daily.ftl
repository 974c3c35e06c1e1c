daily-deals = Donnes du jour
daily-description = Chaque jour, une donne par jeu, la même pour tout le monde. Fais durer ta série.
daily-hint = Les mêmes pour tous. Ton premier essai compte, même si tu le relances.
not-played-yet = Pas encore jouée.
under-way = En cours.
begun-elsewhere = Commencée, mais pas enregistrée sur cet appareil.
new-deals-in = Nouvelles donnes dans { $hours } h { $minutes } min
start-a-streak = Commence une série
best-streak = record : { $days }
daily-result = { $ending ->
    [won] Tu as gagné { with-mark }.
    [lost] Tu as perdu.
    [gave-up] Tu as abandonné.
    [gave-up-at] Tu as abandonné à { mark }.
   *[scored] Tu as fait { mark }.
}
daily-result-with-hints = { $ending ->
    [won] Tu as gagné { with-mark } (avec indices).
    [lost] Tu as perdu (avec indices).
    [gave-up] Tu as abandonné (avec indices).
    [gave-up-at] Tu as abandonné à { mark } (avec indices).
   *[scored] Tu as fait { mark } (avec indices).
}

result = { $ending ->
    [won] victoire { with-mark }
    [lost] défaite
    [gave-up] abandon
    [gave-up-at] abandon à { mark }
   *[scored] score de { mark }
}
result-with-hints = { $ending ->
    [won] victoire { with-mark }, avec indices
    [lost] défaite, avec indices
    [gave-up] abandon, avec indices
    [gave-up-at] abandon à { mark }, avec indices
   *[scored] score de { mark }, avec indices
}

past-days = Jours passés
not-played = Pas jouée.
earlier-month = Mois précédent
later-month = Mois suivant
day-not-played = { $date } : pas joué
day-played = { $date } : joué
day-with-stars = { $count ->
    [one] { $date } : { $count } étoile
   *[other] { $date } : { $count } étoiles
}

all-done = Tout est fait
stars-of-the-day = { $count ->
    [one] { $count } étoile sur { $most }
   *[other] { $count } étoiles sur { $most }
}
share-gave-up = abandon
share-with-hints = avec indices
