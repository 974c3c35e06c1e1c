parlour = Parlour
page-title = { $title } · { parlour }
copyright = © 2026 Parlour
report-a-bug = Relatar um erro
share-on = Compartilhar no { $site }
opens-in-new-tab = { $label } (abre em nova aba)
not-kept = Este navegador não consegue guardar nada, então seu progresso não será salvo.
set-aside = Não deu para ler alguns dados salvos. Eles foram guardados à parte, não apagados.
newer-data = Há dados de uma versão mais nova. Atualize para salvar o progresso.
feedback-sent = Sua mensagem foi enviada. O protocolo é { $reference }.

hub-title = Jogos para um minutinho livre
hub-description = Jogos grátis para todas as idades, sem cadastro e sem anúncios. Jogue com toque, mouse ou teclado.
hub-welcome = Puxe uma cadeira e escolha um jogo.
more = Mais
friends = Amigos
play-with-friends = Jogar com amigos
daily = Diário
decks = Baralhos
little-ones = Crianças
todays-deals = Partidas de hoje
streak-has-ended = Sequência encerrada
deals-done = { $done } de { $deals }
streak = { $days ->
    [0] Série de { $days } dias
    [one] Série de { $days } dia
   *[other] Série de { $days } dias
}
next-deal = Próxima partida
todays-summary = Seu dia
stats = Progresso
settings = Ajustes
install = Instalar
install-parlour = Instalar o Parlour
practise = Treinar
play-named = Jogar { $game }
continue-named = Continuar { $game }
practise-named = Treinar { $game }
options-for = Opções de { $game }
install-afterwards = Essa cópia começa vazia: para levar seus resultados, exporte-os em Ajustes e importe-os lá.
install-on-ios = No iPhone ou iPad, toque em Compartilhar no Safari e depois em Adicionar à Tela de Início. { install-afterwards }
install-on-mac = No Safari 17 ou mais recente, escolha Arquivo e depois Adicionar ao Dock. { install-afterwards }

page-not-found = Página não encontrada
not-found-description = Não há nenhuma página neste endereço.
not-found-text = Essa carta não é do nosso baralho. Confira o endereço ou escolha um jogo.
daily-named = Partida do dia de { $game }
