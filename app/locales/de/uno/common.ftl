uno-name = UNO
uno-tagline = Werde alle Karten los, gegen Bots oder Freunde.
uno-easy = Leicht
uno-medium = Mittel
uno-hard = Schwer
uno-mixed = Gemischt
uno-people = { $count ->
    [one] { $count } Person
   *[other] { $count } Personen
}
uno-names-and-faces = Namen und Gesichter bei UNO
uno-bad-link-size = „people“ und „bots“ dürfen zusammen höchstens 10 ergeben.
uno-bad-link-seats = „seats“ muss 2 bis 10 Einträge aus person, easy, medium und hard enthalten, darunter mindestens einmal person.
uno-with-hints = mit Tipps
uno-bots = { $count ->
    [one] { $count } Bot
   *[other] { $count } Bots
}
uno-cards = { $count ->
    [one] { $count } Karte
   *[other] { $count } Karten
}
uno-score = { $score } Pkt.
uno-progress = { $category } · noch { uno-cards }
uno-match-progress = { $category } · Runde { $round }, { uno-score }, noch { uno-cards }
uno-to = Bis { $points }
uno-rounds = { $count ->
    [one] Eine Runde
   *[other] { $count } Runden
}
uno-bad-link-length = Er darf „to“ oder „rounds“ enthalten, aber nicht beides.
uno-saved-rules = Gespeicherte UNO-Hausregeln
