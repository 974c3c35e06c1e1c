game = Jogo
add-bot = Incluir bot
lock-the-room = Trancar a sala
end-game = Encerrar
end-title = Encerrar o jogo para todos?
end-cost = Vence quem estiver na frente. Se ninguém pontuou ainda, ninguém vence. Todos continuam na sala.
play-on = Continuar
end-the-game = Encerrar o jogo
allow-reactions = Reações para todos
download-results = Baixar resultados
download-failed = Os resultados não chegaram. Confira sua conexão e tente de novo.
decks-left-out = Baralhos com fotos e os muito grandes não podem entrar em uma sala.
untitled = Baralho sem título

teams = Duplas
team = Dupla { $number }
how-to-arrange = Toque em dois nomes para trocarem de lugar.
