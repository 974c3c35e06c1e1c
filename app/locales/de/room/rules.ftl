ranking = Wertung
by-time = Zeit
by-moves = Wenigste Züge
by-time-means = Wer am schnellsten alle Paare findet, gewinnt.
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

deck-named = { $titled ->
    [true] Kartenset: { $title }
   *[false] Eigenes Kartenset
}
