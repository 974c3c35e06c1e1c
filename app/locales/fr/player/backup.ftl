backup-hint = Tes parties, tes résultats et tes réglages ne sont que sur cet appareil. Exporte-les pour les mettre à l’abri ou les emporter sur un autre.
export = Exporter
import = Importer
erase = Effacer
cancel = Annuler
import-title = Importer cette sauvegarde ?
look-again = On a joué dans un autre onglet entre-temps : vérifie à nouveau.
erase-title = Tout effacer ?
erase-cost = Tes parties, paquets, photos, résultats, séries, réglages et messages non envoyés disparaîtront de cet appareil pour de bon.
keep-my-data = Garder mes données
erase-everything = Tout effacer
erased = Tout a été effacé.
exported = Exporté sous le nom « { $file } ».

nothing-has-changed = Rien n’a changé.

changes = Changements
nothing-to-add = Elle n’apporte rien de nouveau.
will-replace = Elle remplacera :
will-add = Elle ajoutera :
will-keep = Cet appareil garde ses propres données :
this-devices = Celle de l’appareil
the-files = Celle du fichier
clash = { $game } : quelle partie veux-tu continuer ?
own-is-daily = La partie de cet appareil est ton essai du jour. Si tu choisis celle du fichier, il s’arrête au score actuel.
files-is-daily = La partie du fichier est ton essai du jour. Si tu ne la choisis pas, tu ne pourras que t’entraîner sur cette donne avec cet appareil.

preferences = Préférences
feedback-draft = Un brouillon de message
no-room-for-feedback = Messages en attente : la place manque pour tous ceux du fichier
waiting-feedback = Messages en attente d’envoi
unreadable-data = Données illisibles ({ $key })
game-options = { $game } : options
game-challenge = { $game } : un défi
result-of-files-game = { $game } : le résultat de la partie en cours dans le fichier
game-under-way = { $game } : une partie en cours
finished-in-file = { $game } : la partie en cours, par son résultat dans le fichier
untouched-deal = { $game } : une donne où tu n’as joué aucun coup
own-game-under-way = { $game } : la partie en cours sur cet appareil
newer-records = { $game } : des résultats plus récents
games = { $games ->
    [one] { $games } partie
   *[other] { $games } parties
}
dailies = { $days ->
    [one] { $days } donne du jour
   *[other] { $days } donnes du jour
}
added-games = { $game } : { games }
added-dailies = { $game } : { dailies }
added-both = { $game } : { games } et { dailies }
daily-replaced = { $game } : le résultat de la donne du { $date } ({ $own }), par celui du fichier ({ $standing })
daily-kept = { $game } : le résultat de la donne du { $date } ({ $standing })
no-result-yet = en cours
last-result = { $game } : le dernier résultat
online-results = Résultats des parties en ligne
stickers = Les autocollants des petits
added-deck = { $titled ->
    [true] Le paquet « { $title } »
   *[false] Un paquet sans titre
}
deck-records = Paquets : résultats
deck-practice = Paquets : les paires ratées
deck-options = Paquets : options
decks-not-exported = Les paquets enregistrés dans ce navigateur n’ont pas pu être lus : ils ne sont pas dans le fichier.
