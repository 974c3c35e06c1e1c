round-begins-in-time = La próxima ronda empieza cuando todos estén listos o se acabe este tiempo.
round-begins-when-ready = La próxima ronda empieza cuando todos estén listos.
play-has-gone-on = En la sala ya siguen jugando. Cierra esto para volver.
your-turn-in-the-room = Te toca en la sala. Cierra esto para jugar.
