your-stats = Tu progreso
stats-description = Tus partidas, victorias, récords y rachas en cada juego.
stats-hint = Partidas, victorias, récords y rachas, guardados solo en este dispositivo.
clean-slate = ¡Todo por estrenar! Termina una partida y aparecerá aquí.
played = Partidas
won = Ganadas
best = Récord
win-streak = Racha de victorias
daily-streak = Racha diaria
days = { $days ->
    [one] { $days } día
   *[other] { $days } días
}
longest-streak = Mejor racha: { days }.
longest-streaks = { $wins ->
    [one] Mejores rachas: { $wins } victoria y { days }.
   *[other] Mejores rachas: { $wins } victorias y { days }.
}
chart-caption = { $games ->
    [1] Última partida: { mark }.
   *[other] Últimas { $games } partidas, hasta { mark }.
}
chart-key = Las barras rellenas son victorias.
chart = Resultados recientes, del más antiguo al más nuevo
online-tally = { $played ->
    [one] En línea con amigos: ganaste { $won } de { $played } partida.
   *[other] En línea con amigos: ganaste { $won } de { $played } partidas.
}
trend = { $way ->
    [up] Vas mejorando. Estrellas en tus últimas { $games } partidas: subiste de { $before } a { $lately }.
    [down] Estrellas en tus últimas { $games } partidas: bajaste de { $before } a { $lately }.
   *[steady] Te mantienes. Estrellas en tus últimas { $games } partidas: { $lately }; antes, { $before }.
}
rating = Tu ranking
ratings = Tu ranking pasó de { $first } a { $rating }. Partidas: { $games }.
rating-key = Sube si ganas a los bots y baja si pierdes. La línea amarilla es la tuya, partida a partida, y las de trazos son las de los bots. Las partidas con pistas no cuentan. Tu máximo: { $best }.
