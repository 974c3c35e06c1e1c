uno-name = UNO
uno-tagline = Vide ta main en premier, contre des bots ou des amis.
uno-easy = Facile
uno-medium = Moyen
uno-hard = Fort
uno-mixed = Niveaux mixtes
uno-people = { $count ->
    [one] { $count } personne
   *[other] { $count } personnes
}
uno-names-and-faces = Les noms et avatars du UNO
uno-bad-link-size = Ses paramètres « people » et « bots » ne doivent pas dépasser 10 au total.
uno-bad-link-seats = Son paramètre « seats » doit lister de 2 à 10 valeurs parmi person, easy, medium et hard, dont au moins une fois person.
uno-with-hints = avec indices
uno-bots = { $count ->
    [one] { $count } bot
   *[other] { $count } bots
}
uno-cards = { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}
uno-score = { $score ->
    [one] { $score } pt
   *[other] { $score } pts
}
uno-progress = { $category } · { uno-cards } en main
uno-match-progress = { $category } · manche { $round }, { uno-score }, { uno-cards } en main
uno-to = En { $points }
uno-rounds = { $count ->
    [one] Une manche
   *[other] { $count } manches
}
uno-bad-link-length = Il peut contenir « to » ou « rounds », mais pas les deux.
uno-saved-rules = Règles maison enregistrées d’UNO
