over-title = Résultat du Simon
over-description = Le bilan de ta dernière partie de Simon.
result = Résultat
last-sequence = La dernière séquence
slip = Couleur { $number } : c’était { $right }, pas { $pressed }.
slip-too-slow = Temps écoulé à la couleur { $number } : c’était { $right }.
next-star = { $stars ->
    [0] 1 étoile dès { $least } séquences.
    [1] 2 étoiles dès { $least } séquences.
    [2] 3 étoiles dès { $least } séquences.
   *[3] Chapeau !
}
