face-down = { $second ->
    [true] Karte { $number }, verdeckt, blaue Rückseite
   *[false] Karte { $number }, verdeckt, rote Rückseite
}
photo = Foto { $number }
read-aloud = Karten vorlesen
untitled = Set ohne Titel
most-missed = Am häufigsten verfehlt
missed-by = { $turns ->
    [true] { $count }×
   *[false] { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
}

opening = Das Kartenset wird geöffnet…
not-opened = Dieses Set lässt sich nicht öffnen
not-here = Es ist nicht auf diesem Gerät. Wenn dir jemand diese Adresse geschickt hat, bitte um den Link aus „Teilen“.
unreadable = Es ist beschädigt oder stammt aus einer neueren Version von Parlour. Es wurde nicht gelöscht.
too-few = Es braucht mindestens zwei fertige Paare.
newer-link = Er stammt aus einer neueren Version von Parlour. Lade die Seite neu.
edit = Ändern

times-table = Die { $table }er-Reihe
animals-in-two-languages = Tiere in zwei Sprachen
first-words = Bilder und Wörter
