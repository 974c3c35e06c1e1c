your-stats = Deine Statistik
stats-description = Deine Ergebnisse, Siege, Rekorde und Serien in jedem Spiel.
stats-hint = Spiele, Siege, Rekorde und Serien, nur auf diesem Gerät gespeichert.
clean-slate = Noch alles leer! Spiel ein Spiel zu Ende, dann steht es hier.
played = Spiele
won = Siege
best = Rekord
win-streak = Siegesserie
daily-streak = Tagesserie
days = { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
}
longest-streak = Längste Serie: { days }.
longest-streaks = { $wins ->
    [one] Längste Serien: { $wins } Sieg und { days }.
   *[other] Längste Serien: { $wins } Siege und { days }.
}
chart-caption = { $games ->
    [1] Letztes Spiel: { mark }.
   *[other] Die letzten { $games } Spiele, Höchstwert: { mark }.
}
chart-key = Volle Balken sind Siege.
chart = Letzte Ergebnisse, älteste zuerst
online-tally = Online mit Freunden: { $played } gespielt, { $won } gewonnen.
trend = { $way ->
    [up] Du wirst besser. Sterne in deinen letzten { $games } Spielen: { $lately }, davor nur { $before }.
    [down] Sterne in deinen letzten { $games } Spielen: { $lately }, davor noch { $before }.
   *[steady] Du hältst deine Form. Sterne in deinen letzten { $games } Spielen: { $lately }, davor { $before }.
}
rating = Deine Wertung
ratings = Deine Wertung ging von { $first } auf { $rating }. Spiele: { $games }.
rating-key = Siege gegen Bots heben sie, Niederlagen senken sie. Die gelbe Linie ist deine, Spiel für Spiel, die gestrichelten gehören den Bots. Spiele mit Tipps zählen nicht. Deine höchste: { $best }.
