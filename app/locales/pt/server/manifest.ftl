app-description = { match-name }, { simon-name } e { uno-name }. Grátis, offline e para todas as idades.
the-three-games = Os três jogos
