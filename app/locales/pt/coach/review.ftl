review-title = Rever uma rodada de UNO
review-description = Reveja uma rodada de UNO jogada a jogada e descubra onde o jogo virou.
nothing-to-review = Termine uma rodada de UNO para revê-la aqui.
cannot-replay = Não dá para rever essa rodada: falta uma parte do histórico.
whose-round = Rodada de quem
replay = Replay
findings = Análise
working = Calculando suas chances…
previous-move = Jogada anterior
next-move = Próxima jogada
move-slider = Jogada
move-of = { $number ->
    [0] Cartas dadas.
   *[other] Jogada { $number } de { $last }.
}
face-up = Cartas à mostra
chance-now = Sua chance de vencer: { $chance }%
course = { $won ->
    [true] Sua chance começou em { $start }%. Entre as suas jogadas, foi maior na { $high_move }, com { $highest }%, e menor na { $low_move }, com { $lowest }%. No fim, você venceu.
   *[false] Sua chance começou em { $start }%. Entre as suas jogadas, foi maior na { $high_move }, com { $highest }%, e menor na { $low_move }, com { $lowest }%. No fim, você perdeu.
}
never-moved = A rodada acabou antes de você jogar.
well-played = { $won ->
    [true] Venceu jogando bem
   *[false] Perdeu, mas jogou bem
}
no-mistakes = Pelo que dava para saber, nenhuma jogada sua foi claramente pior que a melhor.
too-few-choices = Poucas escolhas para avaliar
made-for-you = As jogadas feitas no seu lugar não são avaliadas: { $count } nesta rodada.
turning-points = { $count ->
    [one] { $count } jogada para aprender
   *[other] { $count } jogadas para aprender
}
start = { $start ->
    [good] Suas cartas deram um começo melhor que o normal.
    [bad] Suas cartas deram um começo pior que o normal.
   *[usual] Suas cartas deram um começo normal.
}
move-number = Jogada { $number }
you-drew = Você preferiu comprar.
did-not-call = Você não gritou UNO.
better = Uma jogada melhor
better-call = Grite UNO: esquecer custa duas cartas.
worth = De 100 jogos, essa vence cerca de { $best }. A sua, cerca de { $left }.
worth-a-little = Essa era um pouco melhor que a sua.
show = Mostrar
try-from-here = Tentar daqui
try-again = Repetir esta partida
assumption = Suas jogadas são avaliadas só pelo que você podia saber. As chances são as de quem segue jogando como a Dica sugere.

practice-title = Treino de UNO
practice-description = Jogue de novo uma partida de UNO que você reviu.
not-counted = Esta rodada não conta no seu progresso.

teams-chance = Chance de sua dupla vencer: { $chance }%
chance-of-a-place = Você deve superar { $chance }% dos outros
course-in-places = No início você devia superar { $start } de cada 100 rivais. Entre suas jogadas, o máximo foi { $highest }, na jogada { $high_move }, e o mínimo { $lowest }, na { $low_move }.
worth-in-places = Essa supera cerca de { $best } de cada 100 rivais. A sua, cerca de { $left }.
well-played-round = Uma rodada bem jogada
