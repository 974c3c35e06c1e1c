invite-friends = Inviter des amis
invitation = Viens jouer avec moi !
qr-code = QR code du lien du salon
only-this-device = Ce lien ne marche que sur cet appareil
how-friends-reach-it = Pour des amis sur ton Wi-Fi, lance Parlour comme ci-dessous. Le lien marchera alors sur leurs téléphones.
game-and-way = { $game } : { $way }
turns = Tour par tour
race = Course
last-one-standing = Élimination
about-uno = 2 à 10 places. Vide ta main avant les autres.
about-turns = 2 à 4 joueurs, un seul plateau. Trouve le plus de paires.
about-race = 2 à 40 joueurs, un plateau chacun. Trouve toutes les paires.
about-last-one-standing = 2 à 40 joueurs, une séquence. Une erreur t’élimine.
about-add-one = 2 à 4 joueurs. Répète la séquence et ajoute une couleur.
bots-level = Niveau des bots
pad-count = { $count } couleurs
time-for-a-turn = Temps par tour
seconds = { $seconds } s
no-clock = Illimité
option-is = { $option } : { $value }
mute-reactions = Couper les réactions
start-game = Commencer
waiting-for-host = { $name } va lancer la partie.
host-is-away = { $name } n’est pas là. Quelqu’un d’autre sera bientôt l’hôte.
ended-by = { $name } a arrêté la partie : personne n’a gagné.
abandoned = La partie s’est arrêtée, car plus personne n’y jouait.
too-few-players = Il faut être au moins deux.
table-full = Il n’y a plus de place.

is-you = Toi
is-host = Hôte
is-away = Pas là
is-watching = Regarde
is-bot = Bot
wants-rematch = D’accord
win-count = { $count ->
    [one] { $count } victoire
   *[other] { $count } victoires
}
has-joined = { $name } a rejoint le salon.
is-gone = { $name } n’est plus là.
you-are-host = C’est toi l’hôte, maintenant.
takes-over = { $name } remplace { $holder }.

menu-title = Salon
game-goes-on = La partie continue pendant ce temps.
leave = Quitter
leave-title = Quitter le salon ?
leave-cost = Tu y perds ta place et tes victoires.
stay = Rester
leave-the-room = Quitter le salon
screen-leave-cost = Cet écran ne l’affichera plus.
only-watch = Juste regarder les prochaines parties
hand-only = Voir juste ma main, en grand
you-are-called = Ici, tu t’appelles { $name }.

waiting-for-screen = La partie sera lancée depuis le grand écran.
screen-is-away = Le grand écran est déconnecté. Quelqu’un d’autre sera bientôt l’hôte.
ended-on-screen = L’hôte a arrêté la partie : personne n’a gagné.
plays-with = avec { $name }
