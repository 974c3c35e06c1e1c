parlour = Parlour
page-title = { $title } · { parlour }
copyright = © 2026 Parlour
report-a-bug = Signaler un bug
share-on = Partager sur { $site }
opens-in-new-tab = { $label } (s’ouvre dans un nouvel onglet)
not-kept = Ce navigateur ne peut rien enregistrer : ta progression ne sera pas gardée.
set-aside = Certaines données sont illisibles. Elles ont été mises de côté, pas effacées.
newer-data = Des données viennent d’une version plus récente. Mets à jour pour garder ta progression.
feedback-sent = Ton message a été envoyé. Sa référence est { $reference }.

hub-title = Des jeux pour une petite pause
hub-description = Des jeux gratuits pour tous les âges, sans inscription ni publicité. Joue au doigt, à la souris ou au clavier.
hub-welcome = Installe-toi et choisis un jeu.
more = Plus
friends = Amis
play-with-friends = Jouer entre amis
daily = Quotidien
decks = Paquets
little-ones = Petits
todays-deals = Donnes du jour
streak-has-ended = Série terminée
deals-done = { $done } sur { $deals }
streak = { $days ->
    [one] Série : { $days } jour
   *[other] Série : { $days } jours
}
next-deal = Suivante
todays-summary = Ton bilan
stats = Stats
settings = Réglages
install = Installer
install-parlour = Installer Parlour
practise = S’entraîner
play-named = Jouer au { $game }
continue-named = Continuer { $game }
practise-named = S’entraîner au { $game }
options-for = Options du { $game }
install-afterwards = Cette copie sera vide au départ : pour y retrouver tes résultats, exporte-les dans Réglages, puis importe-les dans la copie.
install-on-ios = Sur iPhone ou iPad, touche « Partager » dans Safari, puis « Sur l’écran d’accueil ». { install-afterwards }
install-on-mac = Dans Safari 17 ou plus récent, choisis « Fichier », puis « Ajouter au Dock ». { install-afterwards }

page-not-found = Page introuvable
not-found-description = Il n’y a pas de page à cette adresse.
not-found-text = Cette carte n’est pas dans notre paquet. Vérifie l’adresse, ou choisis un jeu.
daily-named = Donne du jour : { $game }
