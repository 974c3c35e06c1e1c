daily-deals = Tagespartien
daily-description = Jeden Tag eine Partie pro Spiel, für alle dieselbe. Lass deine Serie nicht reißen.
daily-hint = Für alle gleich. Dein erster Versuch zählt, auch wenn du neu startest.
not-played-yet = Noch nicht gespielt.
under-way = Läuft noch.
begun-elsewhere = Begonnen, aber nicht auf diesem Gerät gespeichert.
new-deals-in = Neue Partien in { $hours }{"\u00A0"}Std. { $minutes }{"\u00A0"}Min.
start-a-streak = Starte heute eine Serie
best-streak = Rekord: { $days }
daily-result = { $ending ->
    [won] Mit { mark-dative } gewonnen.
    [lost] Du hast verloren.
    [gave-up] Du hast aufgegeben.
    [gave-up-at] Bei { mark-dative } aufgegeben.
   *[scored] { mark } geschafft.
}
daily-result-with-hints = { $ending ->
    [won] Mit { mark-dative } gewonnen, Tipps genutzt.
    [lost] Verloren, Tipps genutzt.
    [gave-up] Aufgegeben, Tipps genutzt.
    [gave-up-at] Bei { mark-dative } aufgegeben, Tipps genutzt.
   *[scored] { mark } geschafft, Tipps genutzt.
}
result = { $ending ->
    [won] mit { mark-dative } gewonnen
    [lost] verloren
    [gave-up] aufgegeben
    [gave-up-at] bei { mark-dative } aufgegeben
   *[scored] { mark } geschafft
}
result-with-hints = { $ending ->
    [won] mit { mark-dative } gewonnen, Tipps genutzt
    [lost] verloren, Tipps genutzt
    [gave-up] aufgegeben, Tipps genutzt
    [gave-up-at] bei { mark-dative } aufgegeben, Tipps genutzt
   *[scored] { mark } geschafft, Tipps genutzt
}
past-days = Frühere Tage
not-played = Nicht gespielt.
earlier-month = Voriger Monat
later-month = Nächster Monat
day-not-played = { $date }: nicht gespielt
day-played = { $date }: gespielt
day-with-stars = { $count ->
    [one] { $date }: { $count } Stern
   *[other] { $date }: { $count } Sterne
}
all-done = Alles gespielt
stars-of-the-day = { $count } von { $most } Sternen
share-gave-up = aufgegeben
share-with-hints = mit Tipps
