description = O jogo de cartas, para dois a dez jogadores, pessoas ou bots, com acúmulo, desafios, 7-0 e corte.
opponents = Oponentes
level = Nível
lineup = Jogar em grupo: lugares, nomes e rostos
lineup-hint = Dê um lugar a uma pessoa e passe o aparelho de mão em mão.
who-has = Lugar { $number }
name-at = Nome no lugar { $number }
face = Rosto no lugar { $number }: { $face } de { $faces }
control = { $control ->
    [easy] Bot fácil
    [medium] Bot médio
    [hard] Bot difícil
   *[person] Pessoa
}
preset = Regras
house-rules = Regras da casa
stacking = Acúmulo
stacking-off = Não
stacking-same = Mesmo tipo
stacking-mixed = Vale +4 no +2
play-to-500 = Jogar até 500
bluff-and-challenge = Blefe e desafio
seven-zero = 7-0 troca as mãos
jump-in = Corte
draw-until-playable = Comprar até servir
must-play = Jogada obrigatória
quick = Rápido
official = Oficial
level-choice = { $level ->
    [easy] FÁCIL
    [medium] MÉDIO
   *[hard] DIFÍCIL
}
