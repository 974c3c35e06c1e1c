next-star = { $stars ->
    [0] Erreurs : { cost-in-points } de chances en moins par manche. Une étoile : { $most } au plus, ou une victoire.
    [1] Erreurs : { cost-in-points } de chances en moins par manche. Deux étoiles : { $most } au plus.
    [2] Erreurs : { cost-in-points } de chances en moins par manche. Trois étoiles : { $most } au plus.
   *[3] De bons choix. Chapeau !
}
stars-with-hints = Pour plus d’étoiles, joue sans indices.
