colour = { $colour ->
    [red] Vermelho
    [yellow] Amarelo
    [green] Verde
   *[blue] Azul
}
lower-case-colour = { $colour ->
    [red] vermelho
    [yellow] amarelo
    [green] verde
   *[blue] azul
}
feminine-colour = { $colour ->
    [red] vermelha
    [yellow] amarela
    [green] verde
   *[blue] azul
}
rank = { $rank ->
    [skip] Bloqueio
    [reverse] Inverter
    [draw-two] +2
    [wild] Coringa
    [wild-draw-four] Coringa +4
   *[number] { $rank }
}
coloured-card = { rank } { lower-case-colour }
you = Você
fox = Raposa
owl = Coruja
bear = Urso
cat = Gato
frog = Sapo
panda = Panda
pig = Porco
rabbit = Coelho
lion = Leão
