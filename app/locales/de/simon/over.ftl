over-title = Simon sagt: Ergebnis
over-description = So lief dein letztes Spiel bei „Simon sagt“.
result = Ergebnis
last-sequence = Die letzte Folge
slip = Feld { $number } war { $right }, nicht { $pressed }.
slip-too-slow = Bei Feld { $number } lief die Zeit ab. Es war { $right }.
next-star = { $stars ->
    [0] Schaff { $least } für einen Stern.
    [1] Schaff { $least } für zwei Sterne.
    [2] Schaff { $least } für drei Sterne.
   *[3] Bestnote!
}
