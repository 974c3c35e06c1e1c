good-choices = Du hast { $good } von { $real } Mal gut gewählt.
next-star = { $stars ->
    [0] Ein Stern braucht { $needed } gute Züge oder einen Sieg.
    [1] Zwei Sterne brauchen { $needed } gute Züge.
    [2] Drei Sterne brauchen { $needed } gute Züge.
   *[3] Bestnote!
}
stars-take-more-choices = Mehr Sterne gibt es in einem Spiel mit mehr Entscheidungen.
stars-with-hints = Mehr Sterne gibt es nur ohne Tipps.
no-stars = Diesmal keine Sterne: Du hattest zu wenig zu entscheiden.
your-stars = Deine Sterne
hards-result = { $won ->
    [true] Mit deinen Karten gewinnt der schwere Bot: { points }.
   *[false] Mit deinen Karten verliert der schwere Bot.
}
