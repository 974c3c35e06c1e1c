points = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
}
moves = { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
}
pairs = { $count ->
    [one] { $count } pareja
   *[other] { $count } parejas
}
sequences = { $count ->
    [one] { $count } secuencia
   *[other] { $count } secuencias
}
mark = { $unit ->
    [moves] { moves }
    [pairs] { pairs }
    [sequences] { sequences }
   *[points] { points }
}

stars = { $count } de 3 estrellas

race-you = Tú
race-them = Rival

daily-deal = Reto diario
practice = Práctica
to-beat = Por superar: { mark }
daily-deal-done = { $hints ->
    [true] Reto diario hecho, con pistas
   *[false] Reto diario hecho
}
beat-theirs = Superaste su marca de { $theirs } por { $gap }
tied-with-theirs = Igualaste su marca de { $theirs }
lost-to-theirs = Su marca de { $theirs } te ganó por { $gap }

deal = { $deal ->
    [daily] el reto diario de { $game } del { $date }
    [practice] una práctica del reto diario de { $game } del { $date }
   *[any] { $game }
}
share-line = { $ending ->
    [won] Gané con { mark } en { deal }. ¿Puedes superarme?
    [lost] Perdí en { deal }. ¿Puedes superarme?
   *[scored] Logré { mark } en { deal }. ¿Puedes superarme?
}
share-line-with-hints = { $ending ->
    [won] Gané con { mark } en { deal }, usando pistas. ¿Puedes superarme?
    [lost] Perdí en { deal }, usando pistas. ¿Puedes superarme?
   *[scored] Logré { mark } en { deal }, usando pistas. ¿Puedes superarme?
}
share = Compartir
copied = Copiado
copy-by-hand = Copia esto para compartirlo

game-over = Fin del juego
back-to-game = Volver a { $game }
play-again = Jugar otra
new-best = ¡Nuevo récord!
best = Récord:
previous-best = antes { $previous }
among-own = Número { $place } de tus últimas { $games } partidas como esta
play-todays-deal = Jugar el reto diario
keeps-streak = Mantiene: { streak }
