over-title = UNO: Ergebnis
over-description = So lief dein letztes UNO-Spiel.
