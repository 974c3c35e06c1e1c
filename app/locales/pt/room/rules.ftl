ranking = Classificar por
by-time = Tempo
by-moves = Menos jogadas
by-time-means = Vence quem achar todos os pares mais rápido.
by-moves-means = Vence quem precisar de menos jogadas, então vá com calma.
time-limit = Tempo limite
minutes = { $minutes } min
time-limit-means = Quem não terminar até lá é classificado pelos pares.
podium = Mostrar só os três primeiros
podium-means = Nenhuma outra posição aparece, então ninguém fica em último.
your-time-for-a-turn = Seu tempo por turno
clock-means = { $bot ->
    [true] Se perder dois turnos seguidos, um bot joga por você até você voltar.
   *[false] Se perder dois turnos seguidos, o jogo segue sem você.
}
no-clock-means = Leve o tempo que quiser.
board-means = { $turns ->
    [true] { pairs } para achar. Quem acerta joga de novo.
   *[false] { pairs } para achar. Cada mesa é embaralhada de um jeito.
}
pads-mean = Veja os botões acenderem e aperte-os na mesma ordem.

deck-named = { $titled ->
    [true] Baralho: { $title }
   *[false] Baralho do anfitrião
}
