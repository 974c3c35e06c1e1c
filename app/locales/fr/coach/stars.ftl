good-choices = Tu as bien choisi { $good } fois sur { $real }.
next-star = { $stars ->
    [0] Une étoile demande { $needed } bons choix, ou une victoire.
    [1] Deux étoiles demandent { $needed } bons choix.
    [2] Trois étoiles demandent { $needed } bons choix.
   *[3] Chapeau !
}
stars-take-more-choices = Pour plus d’étoiles, il faut une partie avec plus de choix.
stars-with-hints = Pour plus d’étoiles, joue sans indices.
no-stars = Pas d’étoiles cette fois : tu as eu trop peu de vrais choix.
your-stars = Tes étoiles
hards-result = { $won ->
    [true] Avec tes cartes, le bot difficile a gagné avec { points }.
   *[false] Avec tes cartes, le bot difficile a perdu.
}
