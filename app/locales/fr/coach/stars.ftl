next-star = { $stars ->
    [0] Tes erreurs coûtent { cost-in-points } par manche. Une étoile : { $most } au plus, ou une victoire.
    [1] Tes erreurs coûtent { cost-in-points } par manche. Deux étoiles : { $most } au plus.
    [2] Tes erreurs coûtent { cost-in-points } par manche. Trois étoiles : { $most } au plus.
   *[3] De bons choix. Chapeau !
}
stars-with-hints = Pour plus d’étoiles, joue sans indices.
