ranking = Clasificar por
by-time = Tiempo
by-moves = Menos jugadas
by-time-means = Gana quien encuentre antes todas las parejas.
by-moves-means = Gana quien necesite menos jugadas, así que no hay prisa.
time-limit = Tiempo límite
minutes = { $minutes } min
time-limit-means = Quien no haya terminado para entonces se clasifica por sus parejas.
podium = Mostrar solo a los tres primeros
podium-means = No se muestra ningún otro puesto, así que nadie queda último.
your-time-for-a-turn = Tu tiempo por turno
clock-means = { $bot ->
    [true] Si se te pasan dos turnos seguidos, un bot juega por ti hasta que vuelvas.
   *[false] Si se te pasan dos turnos seguidos, la partida sigue sin ti.
}
no-clock-means = Tómate el tiempo que quieras.
board-means = { $turns ->
    [true] { pairs } por encontrar. Si aciertas, repites turno.
   *[false] { pairs } por encontrar. Cada tablero se baraja distinto.
}
pads-mean = Mira cómo se encienden los botones y púlsalos en el mismo orden.

deck-named = { $titled ->
    [true] Mazo: { $title }
   *[false] Mazo del anfitrión
}
