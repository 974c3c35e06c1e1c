face-down = { $second ->
    [true] Carte { $number }, face cachée, dos bleu
   *[false] Carte { $number }, face cachée, dos rouge
}
photo = photo { $number }
read-aloud = Lire les cartes à voix haute
untitled = Paquet sans titre
most-missed = Les plus ratées
missed-by = { $turns ->
    [true] ×{ $count }
   *[false] { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
}

opening = Ouverture du paquet…
not-opened = Ce paquet ne s’ouvre pas
not-here = Il n’est pas sur cet appareil. Si on t’a envoyé cette adresse, demande le lien que donne Partager.
unreadable = Il est abîmé, ou vient d’une version plus récente de Parlour. Il est gardé, pas effacé.
too-few = Il lui faut au moins deux paires complètes.
newer-link = Il vient d’une version plus récente de Parlour. Recharge la page pour mettre à jour.
edit = Modifier

times-table = La table de { $table }
animals-in-two-languages = Les animaux en deux langues
first-words = Images et mots
