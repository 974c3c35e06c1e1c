new-deck = Nuevo mazo
open-deck-file = Abrir un archivo de mazo
no-deck-in-file = «{ $file }» no contiene ningún mazo. Las copias de seguridad se importan en Ajustes.
already-here = Lo que contiene «{ $file }» ya está aquí.
played = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
unfinished = sin terminar
copy = Duplicar
copy-of = { $title } (copia)
copied = Se hizo una copia.
delete = Borrar
deleted = Se borró «{ $title }».
undo = Deshacer
samples = Listos para jugar
table = Tabla
first-language = Primer idioma
second-language = Segundo idioma
shelf-full = En un dispositivo caben como máximo { $most } mazos. Borra uno primero.
not-stored = Este navegador no puede guardar mazos ahora; los nuevos solo duran esta visita.
some-unreadable = Mazos dañados o de una versión más nueva: { $count }. Se conservan.
description = { match-name } con tus propias palabras, cuentas o fotos.
