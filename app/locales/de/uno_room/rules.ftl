bot-of = { $name } (Bot)
one-round-means = Wer zuerst keine Karten mehr hat, gewinnt.
no-stacking-means = Eine +2 oder +4 lässt sich nicht kontern. Du ziehst und setzt aus.
same-stacking-means = Kontere +2 mit +2 oder +4 mit +4. Wer nicht kann, zieht alles.
mixed-stacking-means = Kontere +2 mit +2 oder +4, und +4 mit +4. Wer nicht kann, zieht alles.
level-means = { $level ->
    [easy] Sie machen es dir leicht.
    [hard] Sie zählen die Karten mit.
   *[medium] Sie spielen vernünftig.
}
one-round-of-places-means = Wer zuerst fertig ist, gewinnt.
to-points-means = Die Punkte aller Runden zählen, bis jemand { $points } hat.
rounds-mean = Die Punkte aller Runden zählen, und die meisten gewinnen.
