bot-of = { $name } (bot)
one-round-means = Le premier à ne plus avoir de cartes gagne.
no-stacking-means = On ne répond pas à un +2 ou à un +4. Tu pioches et passes ton tour.
same-stacking-means = Réponds à un +2 par un +2, ou à un +4 par un +4. Sinon, tu pioches tout.
mixed-stacking-means = Réponds à un +2 par un +2 ou un +4, et à un +4 par un +4. Sinon, tu pioches tout.
challenges-mean = Un +4 peut être un bluff. Conteste à raison et l’autre pioche quatre cartes ; à tort, et tu en pioches six.
seven-zero-means = Un 7 te fait échanger ta main avec qui tu veux. Un 0 fait tourner toutes les mains.
jump-in-means = Joue une carte identique à celle du dessus, même hors de ton tour.
draw-until-means = Quand tu pioches, tu continues jusqu’à une carte jouable.
must-play-means = Tu ne peux ni piocher ni passer si tu as une carte jouable.
level-means = { $level ->
    [easy] Ils jouent gentiment.
    [hard] Ils comptent les cartes.
   *[medium] Ils jouent avec bon sens.
}
one-round-of-places-means = Qui finit en premier gagne.
to-points-means = Les points s’ajoutent de manche en manche, jusqu’à { $points }.
rounds-mean = Les points s’ajoutent de manche en manche, et le meilleur total gagne.
partners-mean = Tu joues avec la personne en face. Si l’un finit, les deux gagnent.
open-hands-mean = Tu vois les cartes de ton partenaire, et il voit les tiennes.
play-on-means = Qui finit prend une place, et les autres continuent jusqu’au dernier.
several-means = Les cartes de même chiffre ou symbole se jouent ensemble. La dernière fixe la couleur.
