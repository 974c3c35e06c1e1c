new-deck = Novo baralho
open-deck-file = Abrir arquivo de baralho
no-deck-in-file = “{ $file }” não tem nenhum baralho. Um backup é importado em Ajustes.
already-here = O conteúdo de “{ $file }” já está aqui.
played = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
unfinished = incompleto
copy = Duplicar
copy-of = { $title } (cópia)
copied = Uma cópia foi criada.
delete = Excluir
deleted = “{ $title }” foi excluído.
undo = Desfazer
samples = Prontos para jogar
table = Tabuada
first-language = Primeiro idioma
second-language = Segundo idioma
shelf-full = Um aparelho guarda no máximo { $most } baralhos. Exclua um primeiro.
not-stored = Este navegador não consegue guardar baralhos agora; os novos duram só esta visita.
some-unreadable = Baralhos danificados ou de uma versão mais nova: { $count }. Eles foram mantidos.
description = { match-name } com suas próprias palavras, contas ou fotos.
