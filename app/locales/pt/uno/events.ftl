dealt = A primeira carta é { $card }.
reversed = O jogo mudou de sentido.
rotated = Todas as mãos giraram.
refilled = O descarte virou o monte.
named = { $player ->
    [you] Você escolheu { lower-case-colour }.
   *[other] { $player } escolheu { lower-case-colour }.
}
played = { $player ->
    [you] Você jogou { $card }.
   *[other] { $player } jogou { $card }.
}
played-wild = { $player ->
    [you] Você jogou { $card } e pediu { lower-case-colour }.
   *[other] { $player } jogou { $card } e pediu { lower-case-colour }.
}
jumped-in = { $player ->
    [you] Você cortou com { $card }.
   *[other] { $player } cortou com { $card }.
}
forgot = { $player ->
    [you] Você esqueceu o UNO e comprou { $count }.
   *[other] { $player } esqueceu o UNO e comprou { $count }.
}
drew-nothing = { $player ->
    [you] Você não teve o que comprar.
   *[other] { $player } não teve o que comprar.
}
drew-card = { $player ->
    [you] Você comprou { $card }.
   *[other] { $player } comprou { $card }.
}
drew = { $player ->
    [you] Você comprou { uno-cards }.
   *[other] { $player } comprou { uno-cards }.
}
passed = { $player ->
    [you] Você passou.
   *[other] { $player } passou.
}
skipped = { $player ->
    [you] Você perdeu a vez.
   *[other] { $player } perdeu a vez.
}
called = { $player ->
    [you] Você gritou UNO!
   *[other] { $player } gritou UNO!
}
won-blocked = { $player ->
    [you] A rodada travou. Você tinha menos pontos.
   *[other] A rodada travou. { $player } tinha menos pontos.
}
went-out = { $player ->
    [you] Você bateu.
   *[other] { $player } bateu.
}
swapped = { $player ->
    [you] Você trocou de mão com { $other }.
   *[other] { $other ->
        [you] { $player } trocou de mão com você.
       *[other] { $player } trocou de mão com { $other }.
    }
}
challenged-bluff = { $player ->
    [you] Você desafiou { $other }: era blefe.
   *[other] { $other ->
        [you] { $player } desafiou você: era blefe.
       *[other] { $player } desafiou { $other }: era blefe.
    }
}
challenged-no-bluff = { $player ->
    [you] Você desafiou { $other }: sem blefe.
   *[other] { $other ->
        [you] { $player } desafiou você: sem blefe.
       *[other] { $player } desafiou { $other }: sem blefe.
    }
}
played-several = { $player ->
    [you] Você jogou { $count } de uma vez; a última, { $card }.
   *[other] { $player } jogou { $count } de uma vez; a última, { $card }.
}
took-place = { $player ->
    [you] Você bateu, na posição { $place }.
   *[other] { $player } bateu, na posição { $place }.
}
was-out-first = { $player ->
    [you] Fim da rodada. Você bateu primeiro.
   *[other] Fim da rodada. { $player } bateu primeiro.
}
