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
stacking = Stapeln
stacking-off = Aus
stacking-same = Nur gleiche
stacking-mixed = Auch +4 auf +2
bluff-and-challenge = Bluffen und anzweifeln
seven-zero = 7-0 tauscht Karten
jump-in = Reinwerfen
draw-until-playable = Ziehen, bis es passt
must-play = Wer kann, muss legen
level-choice = { $level ->
    [easy] LEICHT
    [medium] MITTEL
   *[hard] SCHWER
}
several-at-once = Mehrere auf einmal
play-on = Plätze ausspielen
partners = Mit Partner
open-hands = Partnerkarten offen
length = Dauer

rules-name = Ein Name für diese Regeln
save-rules = Speichern
delete-rules = Löschen
rules-saved = Als „{ $name }“ gespeichert, unter { preset }.
rules-deleted = Gelöscht. Speichern holt sie zurück.
rules-need-a-name = Gib zuerst einen Namen ein.
rules-name-taken = Andere Regeln heißen schon „{ $name }“.
too-many-rules = Du kannst bis zu { $count } speichern. Lösche zuerst welche.
