app-description = { match-name }, { simon-name } und { uno-name }. Kostenlos, offline und für jedes Alter.
the-three-games = Die drei Spiele
