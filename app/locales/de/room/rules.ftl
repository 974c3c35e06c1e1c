ranking = Wertung
by-time = Zeit
by-moves = Wenigste Züge
by-time-means = Wer am schnellsten alle Paare findet, gewinnt. Alle dürfen zu Ende spielen.
by-moves-means = Wer die wenigsten Züge braucht, gewinnt. Lass dir also Zeit.
time-limit = Zeitlimit
minutes = { $minutes } Min.
time-limit-means = Wer bis dahin nicht fertig ist, wird nach Paaren gewertet.
podium = Nur die ersten drei zeigen
podium-means = Andere Plätze werden nicht gezeigt, also ist niemand Letzter.
your-time-for-a-turn = Deine Zeit pro Zug
clock-means = { $bot ->
    [true] Nach zwei verpassten Zügen in Folge spielt ein Bot für dich, bis du zurück bist.
   *[false] Nach zwei verpassten Zügen in Folge geht es ohne dich weiter.
}
no-clock-means = Nimm dir so viel Zeit, wie du willst.
board-means = { $turns ->
    [true] { pairs } zu finden. Nach einem Paar bist du noch mal dran.
   *[false] { pairs } zu finden. Jedes Brett ist anders gemischt.
}
pads-mean = Schau, welche Felder leuchten, und drück sie in derselben Reihenfolge.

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
