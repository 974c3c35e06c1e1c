bot-of = { $name } (Bot)
one-round-means = Wer zuerst keine Karten mehr hat, gewinnt.
no-stacking-means = Eine +2 oder +4 lässt sich nicht kontern. Du ziehst und setzt aus.
same-stacking-means = Kontere +2 mit +2 oder +4 mit +4. Wer nicht kann, zieht alles.
mixed-stacking-means = Kontere +2 mit +2 oder +4, und +4 mit +4. Wer nicht kann, zieht alles.
challenges-mean = Eine +4 kann ein Bluff sein. Zweifelst du sie zu Recht an, zieht der andere vier, sonst ziehst du sechs.
seven-zero-means = Mit einer 7 tauschst du deine Karten, mit wem du willst. Bei einer 0 geben alle ihre weiter.
jump-in-means = Leg genau die gleiche Karte wie die oberste, auch wenn du nicht dran bist.
draw-until-means = Wenn du ziehst, ziehst du, bis eine Karte passt.
must-play-means = Du darfst nicht ziehen oder passen, solange eine deiner Karten passt.
level-means = { $level ->
    [easy] Sie machen es dir leicht.
    [hard] Sie zählen die Karten mit.
   *[medium] Sie spielen vernünftig.
}
one-round-of-places-means = Wer zuerst fertig ist, gewinnt.
to-points-means = Die Punkte aller Runden zählen, bis jemand { $points } hat.
rounds-mean = Die Punkte aller Runden zählen, und die meisten gewinnen.
partners-mean = Du spielst mit deinem Gegenüber. Ist einer fertig, gewinnen beide.
open-hands-mean = Ihr seht gegenseitig eure Karten.
play-on-means = Wer fertig ist, hat seinen Platz. Die anderen spielen weiter, bis einer übrig ist.
several-means = Karten mit gleicher Zahl oder gleichem Symbol gehen zusammen. Die letzte gibt die Farbe vor.
