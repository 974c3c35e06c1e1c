over-title = Simon sagt: Ergebnis
over-description = So lief dein letztes Spiel bei „Simon sagt“.
result = Ergebnis
last-sequence = Die letzte Folge
slip = Feld { $number } war { $right }, nicht { $pressed }.
slip-too-slow = Bei Feld { $number } lief die Zeit ab. Es war { $right }.
next-star = { $stars ->
    [0] Ein Stern ab { $least } Punkten.
    [1] Zwei Sterne ab { $least } Punkten.
    [2] Drei Sterne ab { $least } Punkten.
   *[3] Bestnote!
}
