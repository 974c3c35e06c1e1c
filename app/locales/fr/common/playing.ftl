all-games = Accueil
continue-game = Continuer
options = Options
replace-title = Remplacer ta partie ?
replace-cost = Tu as une partie en cours. Si tu en lances une autre, tu l’abandonnes.
keep-it = La garder
start-the-new-game = Lancer la nouvelle
pause = Pause
paused = En pause
resume = Reprendre
restart = Relancer
restart-title = Relancer la partie ?
restart-cost = Cette partie sera abandonnée, et d’autres cartes seront distribuées.
restart-daily-cost = C’est ton essai du jour. Si tu relances, il s’arrête au score actuel et d’autres cartes sont distribuées.
keep-playing = Continuer à jouer

menu = Menu
score = Score
players = Joueurs

new-game = Nouvelle partie
unreadable-save-title = Impossible d’ouvrir ta partie
save-is-damaged = Elle est endommagée. Elle a été mise de côté, pas effacée.
save-is-newer = Elle vient d’une version plus récente de Parlour, où tu pourras la reprendre. Une nouvelle partie ne sera pas enregistrée ici.
which-deal-title = De quelle donne s’agit-il ?
which-deal-text = Ce lien finit par un signe de ponctuation, qui vient peut-être de la phrase qui l’entourait.
deal-seed = Donne « { $seed } »
under-way-title = Tu as une partie en cours
under-way-text = Si tu lances la nouvelle, elle la remplacera.
challenge-title = Ton défi t’attend
play-the-challenge = Relever le défi
skip-the-challenge = Lancer plutôt une autre partie
other-tab-title = Un autre onglet a une partie plus récente
other-tab-text = Tu ne peux en garder qu’une.
use-the-newer-game = Prendre la plus récente
keep-this-game = Garder celle-ci
ended-title = Cette partie est finie
ended-text = Elle a été terminée ou remplacée dans un autre onglet.
needs-javascript-html = <p class="notice">Les jeux ont besoin de JavaScript. Les règles et le formulaire de contact fonctionnent sans.</p>

bad-link-title = Ce lien ne fonctionne pas
bad-link-cost = Une nouvelle partie remplacera celle qui est enregistrée.
bad-link-choice = Son paramètre « { $name } » doit avoir l’une de ces valeurs : { $choices }.
bad-link-beat = Son paramètre « beat » doit être un nombre entier.
bad-link-check = Il est incomplet ou a été modifié : redemande-le.
bad-link-seed = Il a un score à battre, mais pas de « seed » pour la donne.
