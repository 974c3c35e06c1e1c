good-choices = Boas escolhas: { $good } de { $real }.
next-star = { $stars ->
    [0] Para uma estrela: { $needed }, ou vencer.
    [1] Para duas estrelas: { $needed }.
    [2] Para três estrelas: { $needed }.
   *[3] Nota máxima!
}
stars-take-more-choices = Para mais estrelas, é preciso um jogo com mais escolhas.
stars-with-hints = Para mais estrelas, jogue sem dicas.
no-stars = Sem estrelas desta vez: você teve poucas escolhas de verdade.
