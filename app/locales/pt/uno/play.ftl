play-title = Jogar UNO
play-description = Jogue UNO contra bots ou com amigos no mesmo aparelho.
shuffling = Embaralhando…
history = Jogadas
hint = Dica
draw = Comprar
pass = Passar
challenge = Desafiar
call = UNO!
draw-count = Comprar { $count }
your-hand = Sua mão, { uno-cards }
catch = Acusar!
catch-player = Acusar { $player }
clockwise = Sentido horário.
anticlockwise = Sentido anti-horário.
discard = { $card }, cor { feminine-colour }
discard-without-colour = { $card }, cor não escolhida
seats = Lugares, em sentido horário
holds = { uno-cards }.
is-next = Joga a seguir.
has-stand-in = Um bot assumiu o lugar.
last-played = Jogou { $card }.
last-drew = Comprou { $count }.
last-skipped = Perdeu a vez.
next-move = Avançar
sort = Ordenar
sorted-by-number = Em ordem de número.
sorted-by-colour = Em ordem de cor.
wide = Ampliar
show-result = Resultado

caught = Flagra!
bluff-stamp = Blefe!
fair-stamp = Limpo!

pass-to = Passe para { $player }
show-my-cards = Ver minha mão
since-your-turn = Desde a sua vez, recentes primeiro
hands-are-hidden = As mãos ficam ocultas na vez dos bots.
no-jump-in = Não há corte ao dividir o aparelho.

playable = Você pode jogar { $cards }.
nothing-playable = Você não tem carta para jogar.
top-card = A carta da mesa é { $card }.
stack-is = O acúmulo é de { $count }.
has-cards = { $player ->
    [you] Você tem { uno-cards }.
   *[other] { $player } tem { uno-cards }.
}

round-over = Fim da rodada
may-jump-in = Você pode cortar!
play-or-pass = Jogue ou passe
draw-or-challenge = Compre { $count } ou desafie
must-draw = Sua vez: compre { $count }
stack-or-draw = Acumule ou compre { $count }
turn = { $player ->
    [you] Sua vez
   *[other] Vez de { $player }
}
call-now = Grite UNO!
exposed = Acuse { $player }!

must-play-if-able = Se pode jogar, tem que jogar.
call-first = Grite UNO antes!
not-your-turn = Espere a sua vez.
only-the-drawn-card = Agora só vale jogar a carta que você comprou.
does-not-stack = Essa não acumula sobre { $card }.
holds-the-colour = Não vale: você tem carta { feminine-colour }.
does-not-match = Tem que ser { lower-case-colour }, outro { rank } ou coringa.
does-not-match-wild = Tem que ser { lower-case-colour } ou coringa.

learn = Aprenda
learn-by-playing = Aprenda jogando
new-to-uno = Nunca jogou? Toque em “Aprenda”.
first-stack = Acumule o mesmo tipo e repasse, ou compre tudo.
first-challenge = Desafie um blefe. Se errar, você compra 6.
first-seven-zero = O 7 troca duas mãos. O 0 faz todas girarem.
first-jump-in = Carta idêntica à da mesa? Corte fora da sua vez.
first-partners = Sua dupla senta à frente. Basta um de vocês bater.
first-several = Cartas iguais vão juntas: toque em { play-several }.
first-play-on = Os outros continuam até sobrar um.

your-partner = Sua dupla é { $name }.
partners-hand = Mão de { $name }
has-not-called = { $name } não disse UNO!
partner-of = { $player ->
    [you] Sua dupla.
   *[other] Dupla de { $player }.
}

out-stamp = Bateu!
has-place = Posição { $place }.
you-are-out = Você ficou na posição { $place }. Os outros continuam.
skip-to-the-end = Pular para o fim

play-several = Jogar várias
put-back = Cancelar
choose-cards = Escolha as cartas
last-sets-the-colour = Toque em cartas iguais. A última define a cor.
choose-another = Escolha outra
play-cards = Jogar { uno-cards }
cards-chosen = Escolhidas: { $count }.
one-card-again = De volta a uma carta por vez.
may-play-several = Você pode jogar várias de uma vez.
nothing-goes-together = Agora você não tem cartas que vão juntas.
begin-with-a-lit-card = Comece por uma que sirva e tenha outras iguais.
only-alike-together = Só vão juntas as de mesmo número ou símbolo.
