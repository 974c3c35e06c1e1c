description = Memória, Siga o Mestre e UNO para crianças que ainda não leem, com uma figurinha a cada vitória.
games = Jogos
match-title = Memória infantil
match-description = Ache os pares entre poucos bichos bem grandes, sem relógio.
simon-title = Siga o Mestre infantil
simon-description = Um Siga o Mestre devagarinho, com três corações.
uno-title = UNO infantil
uno-description = UNO com cinco cartas, só números e cores.
well-done = Muito bem!
good-try = Foi quase!
cards = Jogar com { $count } cartas
up-to = Jogar até { $count }
sequences = { $done } de { $goal }
hearts = { $count ->
    [0] { $count } corações
    [one] { $count } coração
   *[other] { $count } corações
}
stickers = Figurinhas
stickers-description = Uma figurinha para cada vitória.
new-sticker = Figurinha nova: { $animal }
sticker-count = { $count ->
    [0] { $count } figurinhas
    [one] { $count } figurinha
   *[other] { $count } figurinhas
}
with-a-grown-up = Com um adulto
one-of-two = { $child ->
    [true] Criança: { $has }
   *[false] Adulto: { $has }
}
child = Criança
grown-up = Adulto
