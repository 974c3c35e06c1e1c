replace-daily-cost = O jogo salvo é sua tentativa do dia. Se começar outro, ela termina com os pontos de agora.
other-tab-daily-text = Só dá para manter um. O mais recente é sua tentativa do dia: se mantiver este, ela termina com os pontos de agora.
