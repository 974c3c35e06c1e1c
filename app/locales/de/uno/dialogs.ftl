choose-a-colour = Wähl eine Farbe
swap-hands-with = Karten tauschen mit
swap-choice = { $name } { uno-cards }
you-hold = Du hast { $count }
wait-for-me = Auf Zuruf: Bots warten auf mich
bluff-title = Ein Bluff!
no-bluff-title = Kein Bluff
go-on = Weiter
bluffed = { $player ->
    [you] Du hattest { lower-case-colour } und ziehst { $count }.
   *[other] { $player } hatte { lower-case-colour } und zieht { $count }.
}
did-not-bluff = { $player ->
    [you] Du hattest kein { lower-case-colour }. Wer angezweifelt hat, zieht { $count }.
   *[other] { $player } hatte kein { lower-case-colour }. Du ziehst { $count }.
}
latest-plays = Letzte Züge
newest-first = Neueste zuerst
pause-resume = WEITER
pause-rules = REGELN
pause-leave = BEENDEN
pause-summary = { $game }. Beim Beenden bleibt das Spiel gespeichert.
hands-and-points = Karten und Punkte
next-round = Nächste Runde
leave = Beenden
review = Analyse
wins = { $player ->
    [you] Du gewinnst!
   *[other] { $player } gewinnt!
}
wins-round = { $player ->
    [you] Du gewinnst Runde { $round }!
   *[other] { $player } gewinnt Runde { $round }!
}
wins-match = { $player ->
    [you] Du gewinnst das Match!
   *[other] { $player } gewinnt das Match!
}
points-gained = +{ points }
bot-level = { $level ->
    [easy] { uno-easy }
    [medium] { uno-medium }
    [hard] { uno-hard }
   *[mixed] gemischt
}
bots-at-level = { uno-bots } ({ bot-level })
tally = { $hints ->
    [true] Gegen { bots-at-level } hast du mit Tipps { $won } von { $played } gewonnen.
   *[false] Gegen { bots-at-level } hast du { $won } von { $played } gewonnen.
}
counted-apart = Gemeinsame Spiele an einem Gerät zählen getrennt von deinen eigenen.
share-together = Wir haben { deal } gespielt, und { $player } hat mit { points-dative } gewonnen. Probier dieselbe Partie!
new-rating = { $way ->
    [up] Deine Wertung: { $rating }, plus { $by }
    [down] Deine Wertung: { $rating }, minus { $by }
   *[same] Deine Wertung: { $rating }
}
pair-wins = { $player ->
    [you] Du gewinnst mit { $partner }!
   *[other] { $player } und { $partner } gewinnen!
}
pair-wins-round = { $player ->
    [you] Du gewinnst Runde { $round } mit { $partner }!
   *[other] { $player } und { $partner } gewinnen Runde { $round }!
}
pair-wins-match = { $player ->
    [you] Du gewinnst das Match mit { $partner }!
   *[other] { $player } und { $partner } gewinnen das Match!
}
after-round = Nach Runde { $round } von { $rounds }
lead-is-shared = Gleichstand an der Spitze: Es gibt noch eine Runde.
tally-with-a-partner = Mit Partner hast du an diesem Tisch { $won } von { $played } gewonnen.
share-pair = Wir haben { deal } gespielt, und { $name } und { $partner } haben mit { points-dative } gewonnen. Probier dieselbe Partie!
house-rules = Hausregeln
quick = Schnell
official = Offiziell
partners-or-play-on = Partner gewinnen gemeinsam und spielen darum keine Plätze aus.
partners-need-seats = Ohne Partner: Dafür braucht es 4, 6, 8 oder 10 Plätze.
play-on-needs-seats = Plätze ausspielen geht ab drei Mitspielenden.
