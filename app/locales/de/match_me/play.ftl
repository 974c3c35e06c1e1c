play-title = Memo spielen
play-description = Deck Karten auf und finde alle Paare, bevor die Zeit abläuft.
time = Zeit
moves-label = Züge
pairs-label = Paare
pairs-found = Paare gefunden
bonus-on = Bonus ×2
bonus-off = Bonus aus
board = Karten
card-face-down = Karte { $number }, verdeckt
card-open = Karte { $number }, { $picture }
card-matched = Karte { $number }, { $picture }, Paar gefunden
seconds-gained = +{ $seconds }{"\u00A0"}s
new-cards-dealt = Neue Karten liegen aus.
flipped = { $picture }.
matched-for = Ein Paar! { $points } Punkte und { $seconds } Sekunden.
matched = Ein Paar!
no-match = Kein Paar.
double-points = Doppelte Punkte!
normal-points = Normale Punkte.
five-seconds-left = Noch 5 Sekunden.
all-pairs-found = Alle Paare gefunden.
time-is-up = Die Zeit ist um.
turn-passed = { $player ->
    [you] Du bist dran.
   *[other] { $player } ist dran.
}
