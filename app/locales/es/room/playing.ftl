reconnecting = Reconectando…
connected-again = Conexión recuperada.
not-sent = No se envió. Reconectando…
watching = Hasta la próxima partida, solo miras.
too-late = ¡Casi! Llegaste un instante tarde.
pad-lost = Esa pulsación no contó.
too-fast = Una reacción a la vez.
not-your-turn = Espera tu turno.
not-saved = El servidor no puede guardar jugadas ahora. La partida esperará.
seconds-left = { $seconds ->
    [one] Queda { $seconds } segundo.
   *[other] Quedan { $seconds } segundos.
}
your-turn-title = ¡Te toca! { $title }
i-am-back = Ya volví
you-are-stood-in = { $bot ->
    [true] Un bot juega por ti.
   *[false] Se salta tu turno.
}
is-stood-in = { $bot ->
    [true] Un bot juega por { $name }.
   *[false] Se salta el turno de { $name }.
}
get-ready = Prepárate…
watching-player = { $out ->
    [true] Estás fuera. Miras a { $name }
   *[false] Mirando a { $name }
}
waiting-for-the-others = Esperando a los demás…
repeat-on-phones = Nivel { $level } · A repetirla en el teléfono
waiting-for = Esperando a { $names }.
waiting-for-return = Esperando el regreso de { $names }.
waiting-for-you = Te estamos esperando.
time-left-to-wait = Tiempo de espera restante
racer-progress = { $state ->
    [out] { $done }, fuera
    [away] { $done } de { $of }, ausente
   *[playing] { $done } de { $of }
}

react = Reacción
reacted = { $name }: { $reaction }
well-played = ¡Bien jugado!
laugh = ¡Ja, ja!
wow = ¡Guau!
oops = ¡Uy!
love = ¡Me encanta!
good-game = ¡Buena partida!

result = Resultado
wins = { $player ->
    [you] ¡Ganaste!
   *[other] ¡Gana { $player }!
}
tie = Empate: { $names }
nobody-wins = Nadie gana
cut-short = La partida llegó al límite de jugadas y ganó quien iba delante.
tally = Victorias en esta sala
tally-without-wins = En esta sala
rematch = Revancha
too-few-for-rematch = No queda nadie más. Invita a alguien en «{ another-game }».
another-game = Otro juego
tie-of-many = Empate entre { $count } jugadores
ended-early = El anfitrión terminó la partida y ganó quien iba delante.
join-in = Jugar la próxima

only-watching = Estás mirando.
waiting-for-many = Esperando a { $count } jugadores.
paused-for-all = La partida espera hasta que el anfitrión la reanude.
paused-by-you = La partida espera para todos hasta que la reanudes.
go = ¡Ya!

standings = Clasificación
join-this-race = Entrar en esta carrera
finished = Han terminado: { $count } de { $all }
still-in = Siguen: { $count } de { $all }
own-place = Puesto { $place } de { $all }
reached-level = Nivel { $level }
race-time = { $clock }.{ $tenths }
par = Ideal para tu tablero: { moves }
win-together = ¡Ganan { $name } y { $partner }!
