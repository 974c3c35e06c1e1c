new-deck = Nouveau paquet
open-deck-file = Ouvrir un fichier de paquet
no-deck-in-file = « { $file } » ne contient aucun paquet. Une sauvegarde s’importe dans les Réglages.
already-here = Le contenu de « { $file } » est déjà ici.
played = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
unfinished = inachevé
copy = Dupliquer
copy-of = { $title } (copie)
copied = Une copie a été créée.
delete = Supprimer
deleted = « { $title } » a été supprimé.
undo = Annuler
samples = Prêts à jouer
table = Table
first-language = Première langue
second-language = Seconde langue
shelf-full = Un appareil garde au plus { $most } paquets. Supprimes-en un d’abord.
not-stored = Ce navigateur ne peut pas enregistrer de paquets : les nouveaux ne dureront que cette visite.
some-unreadable = Paquets abîmés ou d’une version plus récente : { $count }. Ils sont gardés.
description = { match-name } avec tes propres mots, calculs ou photos.
