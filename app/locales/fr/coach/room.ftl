round-begins-in-time = La manche suivante commence quand tout le monde est prêt, ou à la fin de ce délai.
round-begins-when-ready = La manche suivante commence quand tout le monde est prêt.
play-has-gone-on = Le jeu a repris dans le salon. Ferme cette page pour y retourner.
your-turn-in-the-room = C’est à toi dans le salon. Ferme cette page pour jouer.
