play-title = Jugar a Memoria
play-description = Destapa cartas y encuentra todas las parejas antes de que se acabe el tiempo.
time = Tiempo
moves-label = Jugadas
pairs-label = Parejas
pairs-found = Parejas hechas
bonus-on = Bono ×2
bonus-off = Sin bono
board = Cartas
card-face-down = Carta { $number }, boca abajo
card-open = Carta { $number }, { $picture }
card-matched = Carta { $number }, { $picture }, emparejada
seconds-gained = +{ $seconds } s

new-cards-dealt = Se repartieron cartas nuevas.
flipped = { $picture }.
matched-for = ¡Pareja! { $points } puntos y { $seconds } segundos.
matched = ¡Pareja!
no-match = No son pareja.
double-points = ¡Puntos dobles!
normal-points = Puntos normales.
five-seconds-left = Quedan 5 segundos.
all-pairs-found = Ya están todas las parejas.
time-is-up = Se acabó el tiempo.
turn-passed = { $player ->
    [you] Te toca.
   *[other] Le toca a { $player }.
}
