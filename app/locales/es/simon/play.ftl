play-title = Jugar a Simón dice
play-description = Mira cómo se iluminan los botones y repite la secuencia.
red = Rojo
yellow = Amarillo
green = Verde
purple = Morado
blue = Azul
orange = Naranja
arcade-to = { simon-arcade } a { $goal }
level = Nivel
high-score = Récord
start = Empezar
last = Última
replay-last = Ver la última secuencia
longest = Máxima
replay-longest = Ver la secuencia máxima, la más larga
pads-repeated = Botones repetidos
progress = { $done } de { $total }
marked-out = (fuera)
share-party-win = { $player ->
    [you] Jugamos en grupo y gané en { deal }, en el nivel { $level }. ¡Prueba la misma secuencia!
   *[other] Jugamos en grupo y { $player } ganó en { deal }, en el nivel { $level }. ¡Prueba la misma secuencia!
}

replaying = Repitiendo…
press-start-or-any-key = Pulsa Empezar o una tecla
press-start = Pulsa Empezar
a-player-is-out = Alguien quedó fuera.
your-turn = Te toca
your-turn-backwards = Te toca, al revés
game-over = Fin del juego.
too-slow = ¡Muy tarde!
you-beat-simon = ¡Venciste a Simón!
level-number = Nivel { $level }
watch = Nivel { $level } · Mira
watch-player = { $player ->
    [you] { watch }
   *[other] Nivel { $level } · Mira, { $player }
}
players-turn = { $player ->
    [you] { your-turn }
   *[other] Turno de { $player }
}
player-adds = { $player ->
    [you] Añade uno
   *[other] { $player }, añade uno
}
is-out = { $player ->
    [you] Quedas fuera.
   *[other] { $player } queda fuera.
}
wins = { $player ->
    [you] ¡Ganaste!
   *[other] ¡Gana { $player }!
}
right-pad = Era { $pad }.

add-a-pad = Añade un botón.
playback = Nivel { $level }: { $pads }.
replay-playback = Repetición: { $pads }.
final-score = { $record ->
    [true] Puntos: { $score }, nuevo récord.
   *[false] Puntos: { $score }.
}
