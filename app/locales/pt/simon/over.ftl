over-title = Resultado de Siga o Mestre
over-description = Como foi sua última partida de Siga o Mestre.
result = Resultado
last-sequence = A última sequência
slip = O { $number }º botão era { $right }, não { $pressed }.
slip-too-slow = O tempo acabou no { $number }º botão, que era { $right }.
next-star = { $stars ->
    [0] Faça { $least } para ter uma estrela.
    [1] Faça { $least } para ter duas estrelas.
    [2] Faça { $least } para ter três estrelas.
   *[3] Nota máxima!
}
