uno-name = UNO
uno-tagline = Vacía tu mano primero, contra bots o amigos.
uno-easy = Fácil
uno-medium = Medio
uno-hard = Difícil
uno-mixed = Varios niveles
uno-people = { $count } personas
uno-names-and-faces = Los nombres y las caras de UNO
uno-bad-link-size = Sus «people» y «bots» deben sumar 10 como máximo.
uno-bad-link-seats = Su «seats» debe tener de 2 a 10 valores entre person, easy, medium y hard, con al menos un person.
uno-with-hints = con pistas
uno-bots = { $count ->
    [one] { $count } bot
   *[other] { $count } bots
}
uno-cards = { $count ->
    [one] { $count } carta
   *[other] { $count } cartas
}
uno-score = { $score ->
    [one] { $score } pt
   *[other] { $score } pts
}
uno-progress = { $category } · { uno-cards } en mano
uno-match-progress = { $category } · ronda { $round }, { uno-score }, { uno-cards } en mano
uno-to = A { $points }
uno-rounds = { $count ->
    [one] Una ronda
   *[other] { $count } rondas
}
uno-bad-link-length = Puede tener «to» o «rounds», pero no ambos.
uno-saved-rules = Reglas caseras guardadas de UNO
