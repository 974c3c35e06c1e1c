description = Memoria, Simón dice y UNO para peques que aún no leen, con un sticker por cada victoria.
games = Juegos
match-title = Memoria para peques
match-description = Encuentra las parejas entre unos pocos animales grandes, sin reloj.
simon-title = Simón dice para peques
simon-description = Un Simón dice lento, con tres corazones.
uno-title = UNO para peques
uno-description = UNO con cinco cartas, solo con números y colores.
well-done = ¡Muy bien!
good-try = ¡Buen intento!
cards = Jugar con { $count } cartas
up-to = Jugar hasta { $count }
sequences = { $done } de { $goal }
hearts = { $count ->
    [one] { $count } corazón
   *[other] { $count } corazones
}
stickers = Stickers
stickers-description = Un sticker por cada partida ganada.
new-sticker = Nuevo sticker: { $animal }
sticker-count = { $count ->
    [one] { $count } sticker
   *[other] { $count } stickers
}
with-a-grown-up = Con un adulto
one-of-two = { $child ->
    [true] Peque: { $has }
   *[false] Adulto: { $has }
}
child = Peque
grown-up = Adulto
