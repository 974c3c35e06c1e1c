next-star = { $stars ->
    [0] Erros custaram { cost-in-points } de chance por rodada. Para uma estrela: até { $most }, ou vencer.
    [1] Erros custaram { cost-in-points } de chance por rodada. Para duas estrelas: até { $most }.
    [2] Erros custaram { cost-in-points } de chance por rodada. Para três estrelas: até { $most }.
   *[3] Boas escolhas. Nota máxima!
}
stars-with-hints = Para mais estrelas, jogue sem dicas.
