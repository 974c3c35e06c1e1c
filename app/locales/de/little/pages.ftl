description = Memo, Simon sagt und UNO für Kinder, die noch nicht lesen können. Für jeden Sieg gibt es einen Sticker.
games = Spiele
match-title = Memo für Kinder
match-description = Finde die Paare unter ein paar großen Tieren, ganz ohne Uhr.
simon-title = Simon sagt für Kinder
simon-description = Simon sagt, schön langsam und mit drei Herzen.
uno-title = UNO für Kinder
uno-description = UNO mit fünf Karten, nur Zahlen und Farben.
well-done = Gut gemacht!
good-try = Guter Versuch!
cards = Mit { $count } Karten spielen
up-to = Bis { $count } spielen
sequences = { $done } von { $goal }
hearts = { $count ->
    [one] { $count } Herz
   *[other] { $count } Herzen
}
stickers = Sticker
stickers-description = Ein Sticker für jedes gewonnene Spiel.
new-sticker = Neuer Sticker: { $animal }
sticker-count = { $count } Sticker
with-a-grown-up = Mit Erwachsenen
one-of-two = { $child ->
    [true] Kind: { $has }
   *[false] Erwachsener: { $has }
}
child = Kind
grown-up = Erwachsener
