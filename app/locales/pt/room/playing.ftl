reconnecting = Reconectando…
connected-again = Conexão de volta.
not-sent = Não foi enviado. Reconectando…
watching = Assista enquanto espera o próximo jogo.
too-late = Por pouco! Sua jogada chegou tarde.
pad-lost = Esse toque não valeu.
too-fast = Uma reação de cada vez.
not-your-turn = Espere a sua vez.
not-saved = O servidor não consegue salvar jogadas agora. O jogo vai esperar.
seconds-left = { $seconds ->
    [0] Restam { $seconds } segundos.
    [one] Resta { $seconds } segundo.
   *[other] Restam { $seconds } segundos.
}
your-turn-title = Sua vez! { $title }
i-am-back = Voltei
you-are-stood-in = { $bot ->
    [true] Um bot joga por você.
   *[false] Sua vez está sendo pulada.
}
is-stood-in = { $bot ->
    [true] Um bot joga por { $name }.
   *[false] Pulando a vez de { $name }.
}
get-ready = Prepare-se…
watching-player = { $out ->
    [true] Você saiu. Assistindo a { $name }
   *[false] Assistindo a { $name }
}
waiting-for-the-others = Esperando os outros…
repeat-on-phones = Nível { $level } · Repitam nos celulares
waiting-for = Esperando { $names }.
waiting-for-return = Esperando a volta de { $names }.
waiting-for-you = Esperando você.
time-left-to-wait = Tempo de espera restante
racer-progress = { $state ->
    [out] { $done }, fora
    [away] { $done } de { $of }, ausente
   *[playing] { $done } de { $of }
}

react = Reagir
reacted = { $name }: { $reaction }
well-played = Mandou bem!
laugh = Haha!
wow = Uau!
oops = Ops!
love = Amei!
good-game = Bom jogo!

result = Resultado
wins = { $player ->
    [you] Você venceu!
   *[other] { $player } venceu!
}
tie = Empate: { $names }
nobody-wins = Ninguém venceu
cut-short = O jogo chegou ao limite de jogadas, e venceu quem estava na frente.
tally = Vitórias nesta sala
tally-without-wins = Nesta sala
rematch = Revanche
too-few-for-rematch = Só sobrou você. Convide alguém em “{ another-game }”.
another-game = Outro jogo
tie-of-many = Empate entre { $count } jogadores
ended-early = O jogo foi encerrado antes do fim, e venceu quem estava na frente.
join-in = Jogar o próximo

only-watching = Você está assistindo.
waiting-for-many = Esperando { $count } jogadores.
paused-for-all = O jogo volta quando quem lidera a sala retomar.
paused-by-you = O jogo fica parado para todos até você retomar.
go = Já!

standings = Classificação
join-this-race = Entrar nesta corrida
finished = Terminaram: { $count } de { $all }
still-in = No jogo: { $count } de { $all }
own-place = { $place }º de { $all }
reached-level = Nível { $level }
race-time = { $clock },{ $tenths }
par = Ideal para a sua mesa: { moves }
win-together = { $name } e { $partner } venceram!
