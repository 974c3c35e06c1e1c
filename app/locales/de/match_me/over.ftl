over-title = Memo: Ergebnis
over-description = So lief dein letztes Memo-Spiel.
you-won = Gewonnen :)
you-lost = Verloren :(
tie = Gleichstand!
player-won = { $player ->
    [you] { you-won }
   *[other] { $player } siegt!
}
time-left = Restzeit
winner = Sieg
tied = Remis
replay = Noch mal
share-party-win = { $player ->
    [you] Wir haben { deal } gespielt, und ich habe mit { pairs-dative } gewonnen. Probier dieselbe Partie!
   *[other] Wir haben { deal } gespielt, und { $player } hat mit { pairs-dative } gewonnen. Probier dieselbe Partie!
}
share-party-tie = Wir haben { deal } gespielt: Gleichstand mit je { pairs-dative }. Probier dieselbe Partie!
seen-and-missed = Du hast { pairs } verpasst, obwohl du die Karten schon kanntest.
missed-times = { $count ->
    [one] { $picture }, einmal
   *[other] { $picture }, { $count }-mal
}
without-the-clock = Ohne Uhr spielen
next-star = { $stars ->
    [0] Finde alle Paare für einen Stern.
    [1] Ideal sind { $par } Züge. Bis { $most } gibt es zwei Sterne.
    [2] Ideal sind { $par } Züge. Bis { $most } gibt es drei Sterne.
   *[3] Ideal sind { $par } Züge. Bestnote!
}
