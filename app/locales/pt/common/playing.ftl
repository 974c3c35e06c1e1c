all-games = Ver jogos
continue-game = Continuar
options = Opções
replace-title = Substituir o jogo salvo?
replace-cost = Você tem um jogo em andamento. Se começar outro, desiste dele.
keep-it = Manter
start-the-new-game = Começar o novo jogo
pause = Pausar
paused = Pausado
resume = Retomar
restart = Reiniciar
restart-title = Reiniciar o jogo?
restart-cost = Você perde este jogo e recebe outras cartas.
restart-daily-cost = Esta é sua tentativa do dia. Se reiniciar, ela termina com os pontos de agora e você recebe outras cartas.
keep-playing = Seguir jogando

menu = Menu
score = Pontos
players = Jogadores

new-game = Novo jogo
unreadable-save-title = Não deu para abrir seu jogo salvo
save-is-damaged = Ele está danificado. Foi guardado à parte, não apagado.
save-is-newer = Ele é de uma versão mais nova do Parlour e fica guardado para ela. Um novo jogo aqui não será salvo.
which-deal-title = Qual é a partida certa?
which-deal-text = Este link termina com um sinal de pontuação, que pode ter vindo da frase em que ele estava.
deal-seed = Partida “{ $seed }”
under-way-title = Você tem um jogo em andamento
under-way-text = Se começar este, o outro será substituído.
challenge-title = Seu desafio está esperando
play-the-challenge = Jogar o desafio
skip-the-challenge = Pular e começar outro jogo
other-tab-title = Outra aba tem um jogo mais recente
other-tab-text = Só dá para manter um.
use-the-newer-game = Usar o mais recente
keep-this-game = Manter este jogo
ended-title = Este jogo acabou
ended-text = Ele foi concluído ou substituído em outra aba.
needs-javascript-html = <p class="notice">Os jogos precisam de JavaScript. As regras e o formulário de contato funcionam sem ele.</p>

bad-link-title = Este link não funciona
bad-link-cost = Um novo jogo substitui o que está salvo.
bad-link-choice = O valor de “{ $name }” deve ser um destes: { $choices }.
bad-link-beat = O valor de “beat” deve ser um número inteiro.
bad-link-check = Uma parte dele está faltando ou foi alterada. Peça o link de novo.
bad-link-seed = Ele tem uma marca a superar, mas falta o “seed” que define a partida.
