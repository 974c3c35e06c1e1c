good-choices = Tu as bien choisi { $good } fois sur { $real }.
next-star = { $stars ->
    [0] Il en fallait { $needed }, ou gagner, pour une étoile.
    [1] Il en fallait { $needed } pour deux étoiles.
    [2] Il en fallait { $needed } pour trois étoiles.
   *[3] Chapeau !
}
stars-take-more-choices = Pour plus d’étoiles, il faut une partie avec plus de choix.
stars-with-hints = Pour plus d’étoiles, joue sans indices.
no-stars = Pas d’étoiles cette fois : tu as eu trop peu de vrais choix.
your-stars = Tes étoiles
