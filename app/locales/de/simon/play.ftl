play-title = „Simon sagt“ spielen
play-description = Sieh zu, wie die Felder aufleuchten, und spiel die Folge nach.
red = Rot
yellow = Gelb
green = Grün
purple = Lila
blue = Blau
orange = Orange
arcade-to = { simon-arcade } bis { $goal }
level = Level
high-score = Rekord
start = Start
last = Letzte
replay-last = Letzte Folge abspielen
longest = Längste
replay-longest = Längste Folge abspielen
pads-repeated = Nachgespielte Felder
progress = { $done } von { $total }
marked-out = (raus)
share-party-win = { $player ->
    [you] Wir haben { deal } gespielt, und ich habe in Level { $level } gewonnen. Probier dieselbe Partie!
   *[other] Wir haben { deal } gespielt, und { $player } hat in Level { $level } gewonnen. Probier dieselbe Partie!
}
replaying = Wiedergabe{"\u00A0"}…
press-start-or-any-key = Drück Start oder eine Taste
press-start = Drück Start
a-player-is-out = Jemand ist raus.
your-turn = Du bist dran
your-turn-backwards = Jetzt du, rückwärts
game-over = Spiel vorbei.
too-slow = Zu langsam!
you-beat-simon = Simon besiegt!
level-number = Level { $level }
watch = Level { $level } · Pass auf
watch-player = { $player ->
    [you] { watch }
   *[other] Level { $level } · Pass auf, { $player }
}
players-turn = { $player ->
    [you] { your-turn }
   *[other] { $player } ist dran
}
player-adds = { $player ->
    [you] Ein Feld dazu
   *[other] { $player }, ein Feld dazu
}
is-out = { $player ->
    [you] Du bist raus.
   *[other] { $player } ist raus.
}
wins = { $player ->
    [you] Du gewinnst!
   *[other] { $player } gewinnt!
}
right-pad = Es war { $pad }.
add-a-pad = Häng ein Feld an.
playback = Level { $level }: { $pads }.
replay-playback = Wiedergabe: { $pads }.
final-score = { $record ->
    [true] Punkte: { $score }, ein neuer Rekord.
   *[false] Punkte: { $score }.
}
