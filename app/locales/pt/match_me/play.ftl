play-title = Jogar Memória
play-description = Vire as cartas e ache todos os pares antes que o tempo acabe.
time = Tempo
moves-label = Jogadas
pairs-label = Pares
pairs-found = Pares achados
bonus-on = Bônus ×2
bonus-off = Sem bônus
board = Cartas
card-face-down = Carta { $number }, fechada
card-open = Carta { $number }, { $picture }
card-matched = Carta { $number }, { $picture }, par formado
seconds-gained = +{ $seconds } s

new-cards-dealt = Novas cartas na mesa.
flipped = { $picture }.
matched-for = Par! { $points } pontos e { $seconds } segundos.
matched = Par!
no-match = Não é par.
double-points = Pontos em dobro!
normal-points = Pontos normais.
five-seconds-left = Restam 5 segundos.
all-pairs-found = Todos os pares achados.
time-is-up = O tempo acabou.
turn-passed = { $player ->
    [you] Sua vez.
   *[other] Vez de { $player }.
}
