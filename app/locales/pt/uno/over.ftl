over-title = Resultado de UNO
over-description = Como foi sua última partida de UNO.
