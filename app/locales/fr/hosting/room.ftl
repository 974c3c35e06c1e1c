game = Jeu
add-bot = + Bot
lock-the-room = Verrouiller le salon
end-game = Arrêter
end-title = Arrêter la partie pour tout le monde ?
end-cost = La victoire va à qui mène. Si personne n’a encore marqué, personne ne gagne. Tout le monde reste dans le salon.
play-on = Continuer à jouer
end-the-game = Arrêter la partie
allow-reactions = Réactions pour tous
download-results = Télécharger les résultats
download-failed = Les résultats ne sont pas arrivés. Vérifie ta connexion et réessaie.
decks-left-out = Les paquets avec des photos et les très gros paquets ne peuvent pas aller dans un salon.
untitled = Paquet sans titre

teams = Équipes
team = Équipe { $number }
how-to-arrange = Touche deux noms pour échanger leurs places.
