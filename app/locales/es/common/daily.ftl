replace-daily-cost = Tu partida guardada es tu intento del día. Si empiezas otra, termina con los puntos que llevas.
other-tab-daily-text = Solo se puede conservar una. La más reciente es tu intento del día: si conservas esta, el intento termina con los puntos que llevas.
