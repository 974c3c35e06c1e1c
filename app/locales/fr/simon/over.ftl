over-title = Résultat de Simon
over-description = Le bilan de ta dernière partie de Simon.
result = Résultat
last-sequence = La dernière séquence
slip = La couleur { $number } était { $right }, pas { $pressed }.
slip-too-slow = Temps écoulé à la couleur { $number } : c’était { $right }.
next-star = { $stars ->
    [0] Marque { $least } pour une étoile.
    [1] Marque { $least } pour deux étoiles.
    [2] Marque { $least } pour trois étoiles.
   *[3] Chapeau !
}
