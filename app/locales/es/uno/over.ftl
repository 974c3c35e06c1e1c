over-title = Resultado de UNO
over-description = Cómo te fue en tu última partida de UNO.
