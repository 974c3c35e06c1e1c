description = Das Kartenspiel für zwei bis zehn Menschen und Bots, mit Stapeln, Anzweifeln, 7-0 und Reinwerfen.
opponents = Gegner
level = Stufe
lineup = Mit anderen spielen: Plätze, Namen, Gesichter
lineup-hint = Gib einer Person einen Platz und reich das Gerät herum.
who-has = Platz { $number }
name-at = Name auf Platz { $number }
face = Gesicht auf Platz { $number }: { $face } von { $faces }
control = { $control ->
    [easy] Bot: Leicht
    [medium] Bot: Mittel
    [hard] Bot: Schwer
   *[person] Person
}
preset = Regeln
house-rules = Hausregeln
stacking = Stapeln
stacking-off = Aus
stacking-same = Nur gleiche
stacking-mixed = Auch +4 auf +2
play-to-500 = Match bis 500
bluff-and-challenge = Bluffen und anzweifeln
seven-zero = 7-0 tauscht Karten
jump-in = Reinwerfen
draw-until-playable = Ziehen, bis es passt
must-play = Wer kann, muss legen
quick = Schnell
official = Offiziell
level-choice = { $level ->
    [easy] LEICHT
    [medium] MITTEL
   *[hard] SCHWER
}
