over-title = Resultado de Simón dice
over-description = Cómo te fue en tu última partida de Simón dice.
result = Resultado
last-sequence = La última secuencia
slip = El botón { $number } era { $right }, no { $pressed }.
slip-too-slow = Se acabó el tiempo en el botón { $number }, que era { $right }.
next-star = { $stars ->
    [0] Con { $least } puntos, una estrella.
    [1] Con { $least } puntos, dos estrellas.
    [2] Con { $least } puntos, tres estrellas.
   *[3] ¡Nota máxima!
}
