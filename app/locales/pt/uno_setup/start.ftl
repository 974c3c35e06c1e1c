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
stacking = Acúmulo
stacking-off = Não
stacking-same = Mesmo tipo
stacking-mixed = Vale +4 no +2
bluff-and-challenge = Blefe e desafio
seven-zero = 7-0 troca as mãos
jump-in = Corte
draw-until-playable = Comprar até servir
must-play = Jogada obrigatória
level-choice = { $level ->
    [easy] FÁCIL
    [medium] MÉDIO
   *[hard] DIFÍCIL
}
several-at-once = Várias de uma vez
play-on = Continuar pelas posições
partners = Em duplas
open-hands = Ver a mão da dupla
length = Duração

rules-name = Um nome para estas regras
rules-can-be-saved = Mude uma regra e você poderá salvar o conjunto com um nome.
save-rules = Salvar
delete-rules = Excluir
rules-saved = Salvas como “{ $name }”, em { preset }.
rules-deleted = Excluídas. Salvar as traz de volta.
rules-need-a-name = Digite um nome primeiro.
rules-name-taken = Já há outras regras chamadas “{ $name }”.
too-many-rules = Dá para salvar até { $count }. Exclua uma primeiro.

challenges-mean = Um +4 pode ser blefe. Se você desafiar e acertar, quem jogou compra quatro; se errar, você compra seis.
seven-zero-means = Um 7 troca sua mão com a de quem você escolher. Um 0 passa todas as mãos adiante.
jump-in-means = Jogue uma carta idêntica à do topo, mesmo fora da sua vez.
draw-until-means = Ao comprar, você continua até sair uma carta que sirva.
must-play-means = Você não pode comprar nem passar se tiver uma carta que sirva.
several-means = Cartas de mesmo número ou símbolo podem ir juntas. A última define a cor.
play-on-means = Quem bate garante uma posição, e os outros continuam até sobrar um.
partners-mean = Você joga com quem senta à frente. Se um bate, os dois vencem.
open-hands-mean = Você vê as cartas da sua dupla, e ela vê as suas.
