play-title = UNO spielen
play-description = Spiel UNO gegen Bots oder mit Freunden an einem Gerät.
shuffling = Mischen{"\u00A0"}…
history = Verlauf
hint = Tipp
draw = Ziehen
pass = Passen
challenge = Anzweifeln
call = UNO!
draw-count = Zieh { $count }
your-hand = Deine Hand, { uno-cards }
catch = Ertappt!
catch-player = { $player } ertappen
clockwise = Im Uhrzeigersinn.
anticlockwise = Gegen den Uhrzeigersinn.
discard = { $card }, Farbe { colour }
discard-without-colour = { $card }, noch keine Farbe gewählt
seats = Plätze, im Uhrzeigersinn
holds = { uno-cards }.
is-next = Kommt als Nächstes.
has-stand-in = Ein Bot springt ein.
last-played = Hat { $card } gelegt.
last-drew = Hat { $count } gezogen.
last-skipped = Hat ausgesetzt.
next-move = Nächster Zug
sort = Ordnen
sorted-by-number = Nach Zahl geordnet.
sorted-by-colour = Nach Farbe geordnet.
wide = Breit
show-result = Ergebnis
caught = Ertappt!
bluff-stamp = Bluff!
fair-stamp = Fair!
pass-to = Weiter an { $player }
show-my-cards = Karten zeigen
since-your-turn = Seit deinem Zug, Neuestes zuerst
hands-are-hidden = Während Bots spielen, bleibt alles verdeckt.
no-jump-in = Teilt ihr euch ein Gerät, ist Reinwerfen aus.
playable = Du kannst { $cards } legen.
nothing-playable = Du hast keine passende Karte.
top-card = Oberste Karte: { $card }.
stack-is = Die Strafe steht bei { $count }.
has-cards = { $player ->
    [you] Du hast { uno-cards }.
   *[other] { $player } hat { uno-cards }.
}
round-over = Runde vorbei
may-jump-in = Jetzt reinwerfen!
play-or-pass = Legen oder passen
draw-or-challenge = Anzweifeln oder +{ $count }?
must-draw = Du bist dran: Zieh { $count }
stack-or-draw = Stapeln oder { $count } ziehen
turn = { $player ->
    [you] Du bist dran
   *[other] { $player } ist dran
}
call-now = Ruf UNO!
exposed = Ertappe { $player }!
must-play-if-able = Wer kann, muss legen.
call-first = Ruf zuerst UNO!
not-your-turn = Du bist nicht dran.
only-the-drawn-card = Jetzt darfst du nur die gezogene Karte legen.
does-not-stack = Nicht auf { $card } stapelbar.
holds-the-colour = Nicht, solange du { colour } hast.
does-not-match = Leg { colour }, { rank } oder eine Wunschkarte.
does-not-match-wild = Leg { colour } oder eine Wunschkarte.
learn = Lernen
learn-by-playing = Spielend lernen
new-to-uno = Neu bei UNO? Tipp auf „Lernen“.
first-stack = Leg die gleiche Sorte drauf oder zieh alles.
first-challenge = Bluff? Zweifle an! War es fair, ziehst du 6.
first-seven-zero = Bei 7 tauschen zwei, bei 0 geben alle weiter.
first-jump-in = Exakt gleiche Karte? Wirf sie jederzeit rein.
first-partners = Dein Partner sitzt gegenüber. Einer muss fertig werden.
first-several = Gleiche Karten? Tippe auf { play-several }.
first-play-on = Die anderen spielen weiter, bis einer übrig ist.

your-partner = Du spielst mit { $name }.
partners-hand = Karten von { $name }
has-not-called = { $name }: noch kein UNO!
partner-of = { $player ->
    [you] Spielt mit dir.
   *[other] Spielt mit { $player }.
}

out-stamp = Fertig!
has-place = Platz { $place }.
you-are-out = Du hast Platz { $place }. Die anderen spielen weiter.
skip-to-the-end = Zum Ende springen

play-several = Mehrere legen
put-back = Abbrechen
choose-cards = Wähle Karten
last-sets-the-colour = Tippe gleiche Karten an. Die letzte gibt die Farbe vor.
choose-another = Noch eine wählen
play-cards = { uno-cards } legen
cards-chosen = Gewählt: { $count }.
one-card-again = Wieder eine Karte pro Zug.
may-play-several = Du kannst mehrere auf einmal legen.
nothing-goes-together = Du hast gerade keine Karten, die zusammen passen.
begin-with-a-lit-card = Beginne mit einer passenden Karte, von der du mehr hast.
only-alike-together = Dazu passt nur die gleiche Zahl oder das gleiche Symbol.
