description = Le jeu de cartes, de deux à dix personnes et bots, avec cumul, contestation, 7-0 et interception.
opponents = Adversaires
level = Niveau
lineup = Jouer à plusieurs : places, noms et avatars
lineup-hint = Donne une place à une personne, et fais circuler l’appareil.
who-has = Place { $number }
name-at = Nom à la place { $number }
face = Avatar à la place { $number } : { $face } sur { $faces }
control = { $control ->
    [easy] Bot facile
    [medium] Bot moyen
    [hard] Bot fort
   *[person] Humain
}
preset = Règles
stacking = Cumul
stacking-off = Non
stacking-same = Même type
stacking-mixed = +4 sur +2 aussi
bluff-and-challenge = Bluff et contestation
seven-zero = 7-0 : échange de mains
jump-in = Interception
draw-until-playable = Pioche continue
must-play = Obligation de jouer
level-choice = { $level ->
    [easy] FACILE
    [medium] MOYEN
   *[hard] FORT
}
several-at-once = Plusieurs à la fois
play-on = Jouer pour les places
partners = En équipes de deux
open-hands = Voir la main du partenaire
length = Durée

rules-name = Un nom pour ces règles
rules-can-be-saved = Change une règle, et tu pourras enregistrer l’ensemble sous un nom.
save-rules = Enregistrer
delete-rules = Supprimer
rules-saved = Enregistrées sous « { $name } », dans { preset }.
rules-deleted = Supprimées. Enregistrer les rétablit.
rules-need-a-name = Écris d’abord un nom.
rules-name-taken = D’autres règles s’appellent déjà « { $name } ».
too-many-rules = Tu peux en enregistrer { $count } au plus. Supprimes-en d’abord.

challenges-mean = Un +4 peut être un bluff. Conteste à raison et l’autre pioche quatre cartes ; à tort, et tu en pioches six.
seven-zero-means = Un 7 te fait échanger ta main avec qui tu veux. Un 0 fait tourner toutes les mains.
jump-in-means = Joue une carte identique à celle du dessus, même hors de ton tour.
draw-until-means = Quand tu pioches, tu continues jusqu’à une carte jouable.
must-play-means = Tu ne peux ni piocher ni passer si tu as une carte jouable.
several-means = Les cartes de même chiffre ou symbole se jouent ensemble. La dernière fixe la couleur.
play-on-means = Qui finit prend une place, et les autres continuent jusqu’au dernier.
partners-mean = Tu joues avec la personne en face. Si l’un finit, les deux gagnent.
open-hands-mean = Tu vois les cartes de ton partenaire, et il voit les tiennes.
