mistakes-cost = { $cost ->
    [one] Fehler kosteten { $cost } Punkt Siegchance pro Runde.
   *[other] Fehler kosteten { $cost } Punkte Siegchance pro Runde.
}
next-star = { $stars ->
    [0] { mistakes-cost } Für einen Stern: höchstens { $most } oder ein Sieg.
    [1] { mistakes-cost } Für zwei Sterne: höchstens { $most }.
    [2] { mistakes-cost } Für drei Sterne: höchstens { $most }.
   *[3] Klug gespielt. Bestnote!
}
stars-with-hints = Mehr Sterne gibt es nur ohne Tipps.
