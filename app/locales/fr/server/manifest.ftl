app-description = { match-name }, { simon-name } et { uno-name }. Gratuit, hors ligne et pour tous les âges.
the-three-games = Les trois jeux
