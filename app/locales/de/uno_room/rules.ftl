bot-of = { $name } (Bot)
one-round = Eine Runde
one-round-means = Wer zuerst keine Karten mehr hat, gewinnt.
to-500-means = Wer eine Runde gewinnt, bekommt die Karten der anderen als Punkte, bis jemand 500 hat.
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
