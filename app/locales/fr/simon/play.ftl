play-title = Jouer à Simon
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
    [you] On a joué à { deal }, et j’ai gagné au niveau { $level }. Essaie la même donne !
   *[other] On a joué à { deal }, et { $player } a gagné au niveau { $level }. Essaie la même donne !
}

replaying = On revoit…
press-start-or-any-key = Presse Lancer ou une touche
press-start = Presse Lancer
a-player-is-out = Quelqu’un est hors jeu.
your-turn = À toi
your-turn-backwards = À toi, à l’envers
game-over = Partie finie.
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
   *[other] { $player }, ajoutes-en une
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
replay-playback = On revoit : { $pads }.
final-score = { $record ->
    [true] Score : { $score }, nouveau record.
   *[false] Score : { $score }.
}
