uno-name = UNO
uno-tagline = Zere sua mão primeiro, contra bots ou amigos.
uno-easy = Fácil
uno-medium = Médio
uno-hard = Difícil
uno-mixed = Níveis mistos
uno-people = { $count } pessoas
uno-names-and-faces = Nomes e rostos do UNO
uno-bad-link-size = A soma de “people” e “bots” deve ser no máximo 10.
uno-bad-link-seats = O valor de “seats” deve listar de 2 a 10 itens entre person, easy, medium e hard, com pelo menos um person.
uno-with-hints = com dicas
uno-bots = { $count ->
    [0] { $count } bots
    [one] { $count } bot
   *[other] { $count } bots
}
uno-cards = { $count ->
    [0] { $count } cartas
    [one] { $count } carta
   *[other] { $count } cartas
}
uno-score = { $score ->
    [0] { $score } pts
    [one] { $score } pt
   *[other] { $score } pts
}
uno-progress = { $category } · { uno-cards } na mão
uno-match-progress = { $category } · rodada { $round }, { uno-score }, { uno-cards } na mão
uno-to = Até { $points }
uno-rounds = { $count ->
    [one] Uma rodada
   *[other] { $count } rodadas
}
uno-bad-link-length = Ele pode ter “to” ou “rounds”, mas não os dois.
uno-saved-rules = Regras da casa salvas do UNO
