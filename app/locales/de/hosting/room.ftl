game = Spiel
add-bot = Bot dazu
lock-the-room = Raum sperren
end-game = Beenden
end-title = Spiel für alle beenden?
end-cost = Wer vorn liegt, gewinnt. Hat noch niemand gepunktet, gewinnt niemand. Ihr bleibt alle im Raum.
play-on = Weiter
end-the-game = Spiel beenden
allow-reactions = Reaktionen für alle
download-results = Ergebnisse herunterladen
download-failed = Die Ergebnisse kamen nicht an. Prüf deine Verbindung und versuch es noch mal.
decks-left-out = Kartensets mit Fotos und sehr große lassen sich nicht in einen Raum mitbringen.
untitled = Set ohne Titel

teams = Teams
team = Team { $number }
how-to-arrange = Tippe auf zwei Namen, dann tauschen sie die Plätze.
