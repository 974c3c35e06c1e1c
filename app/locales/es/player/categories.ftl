simon-goal = { simon-arcade } a { $goal }
simon-speed = { $speed ->
    [slow] Lenta
    [fast] Rápida
   *[normal] Normal
}
simon-untimed = Sin límite
simon-players = { $count } jugadores
uno-quick = Rápido
uno-official = Oficial
uno-house-rules = Reglas caseras
uno-no-stacking = Sin acumular
uno-mixed-stacking = +4 sobre +2
uno-challenges = Engaño y desafío
uno-seven-zero = 7-0 cambia manos
uno-jump-in = Colarse
uno-draw-until = Robar hasta que sirva
uno-must-play = Si puedes, juegas
uno-several = Varias a la vez
uno-play-on = Seguir por los puestos
uno-partners = Por parejas
uno-open-hands = Ver la mano de tu pareja
