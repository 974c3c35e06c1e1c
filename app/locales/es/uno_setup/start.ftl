description = El juego de cartas, para dos a diez personas y bots, con acumulación, desafíos, 7-0 y la opción de colarse.
opponents = Rivales
level = Nivel
lineup = Jugar con personas: asientos, nombres y caras
lineup-hint = Dale un asiento a otra persona y pasa este dispositivo de mano en mano.
who-has = Asiento { $number }
name-at = Nombre del asiento { $number }
face = Cara del asiento { $number }: { $face } de { $faces }
control = { $control ->
    [easy] Bot fácil
    [medium] Bot medio
    [hard] Bot difícil
   *[person] Persona
}
preset = Reglas
stacking = Acumular
stacking-off = No
stacking-same = Mismo tipo
stacking-mixed = Y +4 sobre +2
bluff-and-challenge = Engaño y desafío
seven-zero = 7-0 cambia manos
jump-in = Colarse
draw-until-playable = Robar hasta que sirva
must-play = Si puedes, juegas
level-choice = { $level ->
    [easy] FÁCIL
    [medium] MEDIO
   *[hard] DIFÍCIL
}
several-at-once = Varias a la vez
play-on = Seguir por los puestos
partners = Por parejas
open-hands = Ver la mano de tu pareja
length = Duración

rules-name = Un nombre para estas reglas
rules-can-be-saved = Cambia una regla y podrás guardar el conjunto con un nombre.
save-rules = Guardar
delete-rules = Borrar
rules-saved = Guardadas como «{ $name }», en { preset }.
rules-deleted = Borradas. Guardar las recupera.
rules-need-a-name = Escribe un nombre primero.
rules-name-taken = Ya hay otras reglas llamadas «{ $name }».
too-many-rules = Se pueden guardar hasta { $count }. Borra unas primero.

challenges-mean = Un +4 puede ser un engaño. Si lo desafías y aciertas, quien lo jugó roba cuatro; si fallas, robas seis.
seven-zero-means = Un 7 cambia tu mano por la de quien elijas. Un 0 hace que todos pasen la suya.
jump-in-means = Juega una carta idéntica a la de arriba, aunque no sea tu turno.
draw-until-means = Cuando robas, sigues hasta que salga una carta que sirva.
must-play-means = No puedes robar ni pasar si tienes una carta que sirva.
several-means = Las cartas del mismo número o símbolo pueden ir juntas. La última fija el color.
play-on-means = Quien termina ocupa un puesto, y los demás siguen hasta que quede uno.
partners-mean = Juegas con quien está enfrente. Si uno termina, ganan los dos.
open-hands-mean = Ves las cartas de tu pareja, y ella las tuyas.
