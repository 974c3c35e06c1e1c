invite-friends = Convidar amigos
invitation = Vem jogar comigo!
qr-code = Código QR do link da sala
only-this-device = Este link só funciona neste aparelho
how-friends-reach-it = Para amigos no seu Wi-Fi, inicie o Parlour como abaixo. Assim o link vai funcionar nos celulares deles.
game-and-way = { $game }: { $way }
turns = Turnos
race = Corrida
last-one-standing = Eliminação
about-uno = 2 a 10 lugares. Acabe com suas cartas primeiro.
about-turns = 2 a 4 jogadores na mesma mesa. Vence quem achar mais pares.
about-race = 2 a 40 jogadores, uma mesa para cada. Ache todos os pares.
about-last-one-standing = 2 a 40 jogadores, uma sequência. Quem erra sai.
about-add-one = 2 a 4 jogadores. Repita a sequência e adicione um botão.
bots-level = Nível dos bots
pad-count = { $count } botões
time-for-a-turn = Tempo por turno
seconds = { $seconds } s
no-clock = Sem limite
option-is = { $option }: { $value }
mute-reactions = Silenciar reações
start-game = Começar
waiting-for-host = Esperando { $name } começar.
host-is-away = { $name } está ausente. Logo outra pessoa vira líder.
ended-by = { $name } encerrou o jogo, então ninguém venceu.
abandoned = O jogo acabou porque todos os jogadores estavam ausentes.
too-few-players = O jogo precisa de dois jogadores.
table-full = Não há mais lugares.

is-you = Você
is-host = Líder
is-away = Ausente
is-watching = Assistindo
is-bot = Bot
wants-rematch = Topou
win-count = { $count ->
    [0] { $count } vitórias
    [one] { $count } vitória
   *[other] { $count } vitórias
}
has-joined = { $name } entrou.
is-gone = { $name } não está mais aqui.
you-are-host = Agora você é líder da sala.
takes-over = { $name } assume o lugar de { $holder }.

menu-title = Sala
game-goes-on = O jogo continua com este menu aberto.
leave = Sair
leave-title = Sair da sala?
leave-cost = Você perde seu lugar e suas vitórias nela.
stay = Ficar
leave-the-room = Sair da sala
screen-leave-cost = Este telão para de mostrar a sala.
only-watch = Só assistir aos próximos jogos
hand-only = Ver só minha mão, bem grande
you-are-called = Seu nome aqui é { $name }.

waiting-for-screen = O jogo será iniciado no telão.
screen-is-away = O telão se desconectou. Logo outra pessoa será líder.
ended-on-screen = Quem lidera a sala encerrou o jogo, então ninguém venceu.
plays-with = com { $name }
