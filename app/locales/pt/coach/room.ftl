round-begins-in-time = A próxima rodada começa quando todos estiverem prontos ou este tempo acabar.
round-begins-when-ready = A próxima rodada começa quando todos estiverem prontos.
play-has-gone-on = O jogo já continuou na sala. Feche aqui para voltar.
your-turn-in-the-room = É a sua vez na sala. Feche aqui para jogar.
