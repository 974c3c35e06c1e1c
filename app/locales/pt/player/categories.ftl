simon-goal = { simon-arcade } até { $goal }
simon-speed = { $speed ->
    [slow] Lento
    [fast] Rápido
   *[normal] Normal
}
simon-untimed = Sem limite
simon-players = { $count } jogadores
uno-quick = Rápido
uno-official = Oficial
uno-house-rules = Regras da casa
uno-no-stacking = Sem acúmulo
uno-mixed-stacking = +4 no +2
uno-challenges = Blefe e desafio
uno-seven-zero = 7-0 troca as mãos
uno-jump-in = Corte
uno-draw-until = Comprar até servir
uno-must-play = Jogada obrigatória
uno-several = Várias de uma vez
uno-play-on = Continuar pelas posições
uno-partners = Em duplas
uno-open-hands = Ver a mão da dupla
