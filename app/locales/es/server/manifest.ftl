app-description = { match-name }, { simon-name } y { uno-name }. Gratis, sin conexión y para todas las edades.
the-three-games = Los tres juegos
