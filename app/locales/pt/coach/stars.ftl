good-choices = Você escolheu bem { $good } de { $real } vezes.
next-star = { $stars ->
    [0] Precisava de { $needed }, ou vencer, para uma estrela.
    [1] Precisava de { $needed } para duas estrelas.
    [2] Precisava de { $needed } para três estrelas.
   *[3] Nota máxima!
}
stars-take-more-choices = Para mais estrelas, é preciso um jogo com mais escolhas.
stars-with-hints = Para mais estrelas, jogue sem dicas.
no-stars = Sem estrelas desta vez: você teve poucas escolhas de verdade.
your-stars = Suas estrelas
