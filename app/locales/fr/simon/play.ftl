play-title = Jouer au Simon
play-description = Regarde les couleurs s’allumer, puis répète la séquence.
red = Rouge
yellow = Jaune
green = Vert
purple = Violet
blue = Bleu
orange = Orange
arcade-to = { simon-arcade } en { $goal }
level = Niveau
high-score = Record
start = Lancer
last = Dernière
replay-last = Revoir la dernière séquence
longest = Meilleure
replay-longest = Revoir la meilleure séquence, la plus longue
pads-repeated = Couleurs répétées
progress = { $done } sur { $total }
marked-out = (hors jeu)
share-party-win = { $player ->
    [you] On a joué au { deal }, et j’ai gagné au niveau { $level }. Essaie la même donne !
   *[other] On a joué au { deal }, et { $player } a gagné au niveau { $level }. Essaie la même donne !
}

replaying = Relecture…
press-start-or-any-key = Appuie sur Lancer ou une touche
press-start = Appuie sur Lancer
a-player-is-out = Quelqu’un est hors jeu.
your-turn = À toi
your-turn-backwards = À toi, à l’envers
game-over = Fin de partie.
too-slow = Trop tard !
you-beat-simon = Tu as battu Simon !
level-number = Niveau { $level }
watch = Niveau { $level } · Regarde
watch-player = { $player ->
    [you] { watch }
   *[other] Niveau { $level } · Regarde, { $player }
}
players-turn = { $player ->
    [you] { your-turn }
   *[other] À { $player } de jouer
}
player-adds = { $player ->
    [you] Ajoute une couleur
   *[other] { $player } : +1 couleur
}
is-out = { $player ->
    [you] Tu es hors jeu.
   *[other] { $player } est hors jeu.
}
wins = { $player ->
    [you] Tu gagnes !
   *[other] { $player } gagne !
}
right-pad = C’était { $pad }.

add-a-pad = Ajoute une couleur.
playback = Niveau { $level } : { $pads }.
replay-playback = Relecture : { $pads }.
final-score = { $record ->
    [true] Score : { $score }, nouveau record.
   *[false] Score : { $score }.
}
