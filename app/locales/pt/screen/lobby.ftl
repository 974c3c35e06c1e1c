title = Telão
scan-to-join = Escaneie para entrar
join-at = Entre em
people = { $count ->
    [0] Ninguém ainda
    [one] { $count } pessoa
   *[other] { $count } pessoas
}
choose-the-game = Escolher o jogo
done = Pronto
press-for-sound = Aperte um botão para ter som
