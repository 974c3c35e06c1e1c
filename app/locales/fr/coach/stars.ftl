good-choices = Bons choix : { $good } sur { $real }.
next-star = { $stars ->
    [0] Pour une étoile : { $needed }, ou une victoire.
    [1] Pour deux étoiles : { $needed }.
    [2] Pour trois étoiles : { $needed }.
   *[3] Chapeau !
}
stars-take-more-choices = Pour plus d’étoiles, il faut une partie avec plus de choix.
stars-with-hints = Pour plus d’étoiles, joue sans indices.
no-stars = Pas d’étoiles cette fois : tu as eu trop peu de vrais choix.
