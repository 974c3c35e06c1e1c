backup-hint = Seus jogos, resultados e ajustes ficam só neste aparelho. Exporte-os para ter um backup ou levá-los para outro.
export = Exportar
import = Importar
erase = Apagar
cancel = Cancelar
import-title = Importar este backup?
look-again = Houve jogadas em outra aba nesse meio-tempo. Confira de novo.
erase-title = Apagar tudo?
erase-cost = Seus jogos salvos, baralhos, fotos, resultados, séries, ajustes e mensagens não enviadas vão sumir deste aparelho para sempre.
keep-my-data = Manter meus dados
erase-everything = Apagar tudo
erased = Tudo foi apagado.
exported = Exportado como “{ $file }”.

nothing-has-changed = Nada mudou.

changes = Mudanças
nothing-to-add = Não há nada a adicionar.
will-replace = Vai substituir:
will-add = Vai adicionar:
will-keep = Este aparelho mantém o que já tem:
this-devices = O deste aparelho
the-files = O do arquivo
clash = { $game }: com qual jogo você quer continuar?
own-is-daily = O jogo deste aparelho é sua tentativa do dia. Se escolher o do arquivo, ela termina com os pontos de agora.
files-is-daily = O jogo do arquivo é sua tentativa do dia. Se não o escolher, neste aparelho você só poderá treinar essa partida.

preferences = Preferências
feedback-draft = Um rascunho de mensagem
no-room-for-feedback = Mensagens em espera: não há espaço para todas as do arquivo
waiting-feedback = Mensagens à espera de envio
unreadable-data = Dados ilegíveis ({ $key })
game-options = { $game }: opções
game-challenge = { $game }: um desafio
result-of-files-game = { $game }: o resultado do jogo que está em andamento no arquivo
game-under-way = { $game }: um jogo em andamento
finished-in-file = { $game }: o jogo em andamento, pelo resultado dele no arquivo
untouched-deal = { $game }: uma partida em que você ainda não jogou
own-game-under-way = { $game }: o jogo em andamento neste aparelho
newer-records = { $game }: resultados mais recentes
games = { $games ->
    [0] { $games } jogos
    [one] { $games } jogo
   *[other] { $games } jogos
}
dailies = { $days ->
    [0] { $days } partidas do dia
    [one] { $days } partida do dia
   *[other] { $days } partidas do dia
}
added-games = { $game }: { games }
added-dailies = { $game }: { dailies }
added-both = { $game }: { games } e { dailies }
daily-replaced = { $game }: o resultado do dia { $date } ({ $own }), pelo do arquivo ({ $standing })
daily-kept = { $game }: o resultado do dia { $date } ({ $standing })
no-result-yet = em andamento
last-result = { $game }: o último resultado
online-results = Resultados dos jogos online
stickers = As figurinhas das crianças
added-deck = { $titled ->
    [true] O baralho “{ $title }”
   *[false] Um baralho sem título
}
deck-records = Baralhos: resultados
deck-practice = Baralhos: os pares errados
deck-options = Baralhos: opções
decks-not-exported = Não foi possível ler os baralhos guardados neste navegador, então eles não estão no arquivo.
