good-choices = Você escolheu bem { $good } de { $real } vezes.
next-star = { $stars ->
    [0] Uma estrela pede { $needed } acertos, ou vencer.
    [1] Duas estrelas pedem { $needed } acertos.
    [2] Três estrelas pedem { $needed } acertos.
   *[3] Nota máxima!
}
stars-take-more-choices = Para mais estrelas, é preciso um jogo com mais escolhas.
stars-with-hints = Para mais estrelas, jogue sem dicas.
no-stars = Sem estrelas desta vez: você teve poucas escolhas de verdade.
your-stars = Suas estrelas
hards-result = { $won ->
    [true] Com suas cartas, o bot difícil venceu com { points }.
   *[false] Com suas cartas, o bot difícil perdeu.
}
