good-choices = Gute Entscheidungen: { $good } von { $real }.
next-star = { $stars ->
    [0] Für einen Stern: { $needed } oder ein Sieg.
    [1] Für zwei Sterne: { $needed }.
    [2] Für drei Sterne: { $needed }.
   *[3] Bestnote!
}
stars-take-more-choices = Mehr Sterne gibt es in einem Spiel mit mehr Entscheidungen.
stars-with-hints = Mehr Sterne gibt es nur ohne Tipps.
no-stars = Diesmal keine Sterne: Du hattest zu wenig zu entscheiden.
