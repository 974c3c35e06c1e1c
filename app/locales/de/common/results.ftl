points = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
}
moves = { $count ->
    [one] { $count } Zug
   *[other] { $count } Züge
}
pairs = { $count ->
    [one] { $count } Paar
   *[other] { $count } Paare
}
sequences = { $count ->
    [one] { $count } Folge
   *[other] { $count } Folgen
}
mark = { $unit ->
    [moves] { moves }
    [pairs] { pairs }
    [sequences] { sequences }
   *[points] { points }
}
points-dative = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkten
}
moves-dative = { $count ->
    [one] { $count } Zug
   *[other] { $count } Zügen
}
pairs-dative = { $count ->
    [one] { $count } Paar
   *[other] { $count } Paaren
}
mark-dative = { $unit ->
    [moves] { moves-dative }
    [pairs] { pairs-dative }
    [sequences] { sequences }
   *[points] { points-dative }
}
stars = { $count } von 3 Sternen
race-you = Du
race-them = Gegner
daily-deal = Tagespartie
practice = Übung
to-beat = Zu schlagen: { mark }
daily-deal-done = { $hints ->
    [true] Tagespartie gespielt, mit Tipps
   *[false] Tagespartie gespielt
}
beat-theirs = Vorgabe von { $theirs } um { $gap } geschlagen
tied-with-theirs = Gleichauf mit der Vorgabe von { $theirs }
lost-to-theirs = Vorgabe von { $theirs } um { $gap } verfehlt
deal = { $deal ->
    [daily] { $game } (Tagespartie vom { $date })
    [practice] { $game } (Tagespartie vom { $date }, als Übung)
   *[any] { $game }
}
share-line = { $ending ->
    [won] Ich habe bei { deal } mit { mark-dative } gewonnen. Kannst du’s besser?
    [lost] Ich habe bei { deal } verloren. Kannst du’s besser?
   *[scored] Ich habe bei { deal } { mark } geschafft. Kannst du’s besser?
}
share-line-with-hints = { $ending ->
    [won] Ich habe bei { deal } mit { mark-dative } gewonnen und dabei Tipps genutzt. Kannst du’s besser?
    [lost] Ich habe bei { deal } trotz Tipps verloren. Kannst du’s besser?
   *[scored] Ich habe bei { deal } { mark } geschafft, mit Tipps. Kannst du’s besser?
}
share = Teilen
copied = Kopiert
copy-by-hand = Zum Teilen kopieren
game-over = Spiel vorbei
back-to-game = Zurück zu { $game }
play-again = Noch mal
new-best = Neuer Rekord!
best = Rekord:
previous-best = vorher { $previous }
among-own = Platz { $place } unter deinen letzten { $games } Spielen dieser Art
play-todays-deal = Tagespartie spielen
keeps-streak = Damit bleibt: { streak }
