bot-of = { $name } (bot)
one-round-means = Le premier à ne plus avoir de cartes gagne.
no-stacking-means = On ne répond pas à un +2 ou à un +4. Tu pioches et passes ton tour.
same-stacking-means = Réponds à un +2 par un +2, ou à un +4 par un +4. Sinon, tu pioches tout.
mixed-stacking-means = Réponds à un +2 par un +2 ou un +4, et à un +4 par un +4. Sinon, tu pioches tout.
level-means = { $level ->
    [easy] Ils jouent gentiment.
    [hard] Ils comptent les cartes.
   *[medium] Ils jouent avec bon sens.
}
one-round-of-places-means = Qui finit en premier gagne.
to-points-means = Les points s’ajoutent de manche en manche, jusqu’à { $points }.
rounds-mean = Les points s’ajoutent de manche en manche, et le meilleur total gagne.
