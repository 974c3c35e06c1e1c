colour = { $colour ->
    [red] Rojo
    [yellow] Amarillo
    [green] Verde
   *[blue] Azul
}
lower-case-colour = { $colour ->
    [red] rojo
    [yellow] amarillo
    [green] verde
   *[blue] azul
}
colour-feminine = { $colour ->
    [red] roja
    [yellow] amarilla
    [green] verde
   *[blue] azul
}
rank = { $rank ->
    [skip] Salto
    [reverse] Reversa
    [draw-two] +2
    [wild] Comodín
    [wild-draw-four] Comodín +4
   *[number] { $rank }
}
coloured-card = { $rank ->
    [skip] { rank } { lower-case-colour }
    [reverse] { rank } { colour-feminine }
    [draw-two] { rank } { lower-case-colour }
    [wild] { rank } { lower-case-colour }
    [wild-draw-four] { rank } { lower-case-colour }
   *[number] { rank } { lower-case-colour }
}
you = Tú
fox = Zorro
owl = Búho
bear = Oso
cat = Gato
frog = Rana
panda = Panda
pig = Cerdito
rabbit = Conejo
lion = León
