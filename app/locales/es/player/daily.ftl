daily-deals = Retos diarios
daily-description = Cada día, un reto de cada juego, igual para todos. Mantén tu racha.
daily-hint = Iguales para todos. El primer intento es el que cuenta, aunque lo reinicies.
not-played-yet = Aún sin jugar.
under-way = En curso.
begun-elsewhere = Empezado, pero no guardado en este dispositivo.
new-deals-in = Nuevos retos en { $hours } h { $minutes } min
start-a-streak = Empieza hoy una racha
best-streak = récord: { $days }
daily-result = { $ending ->
    [won] Ganaste con { mark }.
    [lost] Perdiste.
    [gave-up] Te rendiste.
    [gave-up-at] Te rendiste con { mark }.
   *[scored] Lograste { mark }.
}
daily-result-with-hints = { $ending ->
    [won] Ganaste con { mark }, usando pistas.
    [lost] Perdiste, usando pistas.
    [gave-up] Te rendiste, usando pistas.
    [gave-up-at] Te rendiste con { mark }, usando pistas.
   *[scored] Lograste { mark }, usando pistas.
}

result = { $ending ->
    [won] victoria con { mark }
    [lost] derrota
    [gave-up] abandono
    [gave-up-at] abandono con { mark }
   *[scored] { mark }
}
result-with-hints = { $ending ->
    [won] victoria con { mark }, usando pistas
    [lost] derrota, usando pistas
    [gave-up] abandono, usando pistas
    [gave-up-at] abandono con { mark }, usando pistas
   *[scored] { mark }, usando pistas
}

past-days = Días pasados
not-played = Sin jugar.
earlier-month = Mes anterior
later-month = Mes siguiente
day-not-played = { $date }: sin jugar
day-played = { $date }: jugado
day-with-stars = { $count ->
    [one] { $date }: { $count } estrella
   *[other] { $date }: { $count } estrellas
}

all-done = Todo hecho
stars-of-the-day = { $count } de { $most } estrellas
share-gave-up = abandoné
share-with-hints = con pistas
