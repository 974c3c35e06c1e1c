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
rules-can-be-saved = Ändere eine Regel, dann kannst du alles unter einem Namen speichern.
save-rules = Speichern
delete-rules = Löschen
rules-saved = Als „{ $name }“ gespeichert, unter { preset }.
rules-deleted = Gelöscht. Speichern holt sie zurück.
rules-need-a-name = Gib zuerst einen Namen ein.
rules-name-taken = Andere Regeln heißen schon „{ $name }“.
too-many-rules = Du kannst bis zu { $count } speichern. Lösche zuerst welche.

challenges-mean = Eine +4 kann ein Bluff sein. Zweifelst du sie zu Recht an, zieht der andere vier, sonst ziehst du sechs.
seven-zero-means = Mit einer 7 tauschst du deine Karten, mit wem du willst. Bei einer 0 geben alle ihre weiter.
jump-in-means = Leg genau die gleiche Karte wie die oberste, auch wenn du nicht dran bist.
draw-until-means = Wenn du ziehst, ziehst du, bis eine Karte passt.
must-play-means = Du darfst nicht ziehen oder passen, solange eine deiner Karten passt.
several-means = Karten mit gleicher Zahl oder gleichem Symbol gehen zusammen. Die letzte gibt die Farbe vor.
play-on-means = Wer fertig ist, hat seinen Platz. Die anderen spielen weiter, bis einer übrig ist.
partners-mean = Du spielst mit deinem Gegenüber. Ist einer fertig, gewinnen beide.
open-hands-mean = Ihr seht gegenseitig eure Karten.
