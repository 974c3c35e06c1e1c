play-title = Jouer au UNO
play-description = Joue au UNO contre des bots, ou entre amis sur le même appareil.
shuffling = On mélange…
history = Journal
hint = Indice
draw = Piocher
pass = Passer
challenge = Contester
call = UNO!
draw-count = Pioche { $count }
your-hand = Ta main, { uno-cards }
catch = Contre !
catch-player = Contre-UNO sur { $player }
clockwise = Sens horaire.
anticlockwise = Sens antihoraire.
discard = { $card }, couleur : { lower-case-colour }
discard-without-colour = { $card }, couleur non choisie
seats = Places, dans le sens horaire
holds = { uno-cards }.
is-next = Joue ensuite.
has-stand-in = Un bot joue à sa place.
last-played = A joué { $card }.
last-drew = A pioché { $count }.
last-skipped = Tour sauté.
next-move = Coup suivant
sort = Trier
sorted-by-number = Tri par chiffre.
sorted-by-colour = Tri par couleur.
wide = Étaler
show-result = Résultat

caught = Oubli !
bluff-stamp = Bluff !
fair-stamp = Réglo !

pass-to = Passe à { $player }
show-my-cards = Voir mes cartes
since-your-turn = Depuis ton tour, du plus récent au plus ancien
hands-are-hidden = Les mains restent cachées quand les bots jouent.
no-jump-in = Pas d’interception sur un appareil partagé.

playable = Tu peux jouer { $cards }.
nothing-playable = Tu n’as aucune carte à jouer.
top-card = Carte du dessus : { $card }.
stack-is = Le cumul est de { $count }.
has-cards = { $player ->
    [you] Tu as { uno-cards }.
   *[other] { $player } a { uno-cards }.
}

round-over = Fin de manche
may-jump-in = Tu peux intercepter !
play-or-pass = Joue-la ou passe
draw-or-challenge = Pioche { $count } ou conteste
must-draw = À toi : pioche { $count }
stack-or-draw = Cumule ou pioche { $count }
turn = { $player ->
    [you] À toi
   *[other] À { $player } de jouer
}
call-now = Dis UNO !
exposed = Contre-UNO, { $player } !

must-play-if-able = Si tu peux jouer, tu dois jouer.
call-first = Dis d’abord UNO !
not-your-turn = Attends ton tour.
only-the-drawn-card = Tu ne peux plus jouer que la carte piochée.
does-not-stack = Ça ne se cumule pas sur { $card }.
holds-the-colour = Pas tant que tu as du { lower-case-colour }.
does-not-match = Il faut du { lower-case-colour }, { rank-with-article } ou un Joker.
does-not-match-wild = Il faut du { lower-case-colour } ou un Joker.

learn = Tuto
learn-by-playing = Apprendre en jouant
new-to-uno = Tu débutes ? Essaie le Tuto.
first-stack = Cumule une carte du même type, ou pioche tout.
first-challenge = Un bluff ? Conteste. Si tu as tort, pioche 6.
first-seven-zero = Un 7 échange deux mains. Au 0, toutes tournent.
first-jump-in = Même carte ? Intercepte sans attendre ton tour.
first-partners = Ton partenaire est en face. Un seul doit finir.
first-several = Des cartes pareilles ? Touche { play-several }.
first-play-on = Les autres continuent jusqu’au dernier.

your-partner = Tu joues avec { $name }.
partners-hand = Main de { $name }
has-not-called = { $name } oublie UNO !
partner-of = { $player ->
    [you] Joue avec toi.
   *[other] Joue avec { $player }.
}

out-stamp = Fini !
has-place = Place { $place }.
you-are-out = Tu prends la place { $place }. Les autres continuent.
skip-to-the-end = Passer à la fin

play-several = Jouer plusieurs
put-back = Annuler
choose-cards = Choisis des cartes
last-sets-the-colour = Touche des cartes pareilles. La dernière fixe la couleur.
choose-another = Encore une
play-cards = Jouer { uno-cards }
cards-chosen = Choisies : { $count }.
one-card-again = Retour à une carte à la fois.
may-play-several = Tu peux en jouer plusieurs à la fois.
nothing-goes-together = Aucune de tes cartes ne se joue en groupe ici.
begin-with-a-lit-card = Commence par une carte jouable qui a des pareilles.
only-alike-together = Il faut le même chiffre ou le même symbole.
