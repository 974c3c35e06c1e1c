game = Juego
add-bot = Añadir bot
lock-the-room = Bloquear la sala
end-game = Terminar
end-title = ¿Terminar la partida para todos?
end-cost = Gana quien vaya delante. Si nadie ha puntuado aún, nadie gana. Todos siguen en la sala.
play-on = Seguir
end-the-game = Terminar partida
allow-reactions = Reacciones para todos
download-results = Descargar resultados
download-failed = Los resultados no llegaron. Revisa tu conexión e inténtalo de nuevo.
decks-left-out = Los mazos con fotos y los muy grandes no se pueden traer a una sala.
untitled = Mazo sin título

teams = Parejas
team = Pareja { $number }
how-to-arrange = Toca dos nombres para que cambien de asiento.
