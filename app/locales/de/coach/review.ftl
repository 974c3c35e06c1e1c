review-title = UNO-Runde analysieren
review-description = Geh eine UNO-Runde Zug für Zug durch und sieh, wo sie sich entschieden hat.
nothing-to-review = Spiel eine Runde UNO zu Ende, dann findest du hier die Analyse.
cannot-replay = Diese Runde lässt sich nicht abspielen: Ein Teil des Verlaufs fehlt.
whose-round = Wessen Runde
replay = Wiederholung
findings = Auswertung
working = Chancen werden berechnet{"\u00A0"}…
previous-move = Voriger Zug
next-move = Nächster Zug
move-slider = Zug
move-of = { $number ->
    [0] Die Startkarten.
   *[other] Zug { $number } von { $last }.
}
face-up = Karten offen
chance-now = Deine Siegchance: { $chance }{"\u00A0"}%
course = { $won ->
    [true] Anfangs lag deine Chance bei { $start }{"\u00A0"}%. Unter deinen Zügen war sie bei Zug { $high_move } am höchsten ({ $highest }{"\u00A0"}%) und bei Zug { $low_move } am niedrigsten ({ $lowest }{"\u00A0"}%). Am Ende hast du gewonnen.
   *[false] Anfangs lag deine Chance bei { $start }{"\u00A0"}%. Unter deinen Zügen war sie bei Zug { $high_move } am höchsten ({ $highest }{"\u00A0"}%) und bei Zug { $low_move } am niedrigsten ({ $lowest }{"\u00A0"}%). Am Ende hast du verloren.
}
never-moved = Die Runde war vorbei, bevor du dran warst.
well-played = { $won ->
    [true] Gut gespielt und gewonnen
   *[false] Verloren, aber gut gespielt
}
no-mistakes = Nach dem, was du wissen konntest, war keiner deiner Züge klar schlechter als der beste.
too-few-choices = Zu wenige Entscheidungen für ein Urteil
made-for-you = Züge, die für dich gemacht wurden, werden nicht bewertet: { $count } in dieser Runde.
turning-points = { $count ->
    [one] { $count } Zug zum Lernen
   *[other] { $count } Züge zum Lernen
}
start = { $start ->
    [good] Mit deinen Karten hattest du einen besseren Start als sonst.
    [bad] Mit deinen Karten hattest du einen schlechteren Start als sonst.
   *[usual] Mit deinen Karten hattest du einen normalen Start.
}
move-number = Zug { $number }
you-drew = Du hast lieber gezogen.
did-not-call = Du hast nicht UNO gerufen.
better = Ein besserer Zug
better-call = Ruf UNO: Vergessen kostet zwei Karten.
worth = Damit gewinnst du etwa { $best } von 100 Spielen, mit deinem Zug etwa { $left }.
worth-a-little = Das war etwas besser als dein Zug.
show = Zeigen
try-from-here = Ab hier spielen
try-again = Partie wiederholen
assumption = Deine Züge werden nur nach dem bewertet, was du wissen konntest. Die Chancen gelten, wenn du weiterspielst, wie „Tipp“ es rät.
practice-title = UNO üben
practice-description = Spiel eine analysierte UNO-Partie noch einmal.
not-counted = Diese Runde zählt nicht zur Statistik.

teams-chance = Siegchance deines Teams: { $chance }{"\u00A0"}%
chance-of-a-place = Du kannst erwarten, { $chance }{"\u00A0"}% der anderen zu schlagen
course-in-places = Anfangs konntest du erwarten, { $start } von 100 Gegnern zu schlagen. Am höchsten war der Wert mit { $highest } bei Zug { $high_move }, am niedrigsten mit { $lowest } bei Zug { $low_move }.
worth-in-places = Damit schlägst du etwa { $best } von 100 Gegnern, mit deinem Zug etwa { $left }.
well-played-round = Eine gut gespielte Runde
