daily-deals = Partidas do dia
daily-description = Uma partida de cada jogo por dia, igual para todos. Mantenha sua série.
daily-hint = Iguais para todos. Vale a primeira tentativa, mesmo se você reiniciar.
not-played-yet = Ainda não jogada.
under-way = Em andamento.
begun-elsewhere = Iniciada, mas não salva neste aparelho.
new-deals-in = Novas partidas em { $hours } h { $minutes } min
start-a-streak = Comece uma série hoje
best-streak = recorde: { $days }
daily-result = { $ending ->
    [won] Você venceu com { mark }.
    [lost] Você perdeu.
    [gave-up] Você desistiu.
    [gave-up-at] Você desistiu com { mark }.
   *[scored] Você fez { mark }.
}
daily-result-with-hints = { $ending ->
    [won] Você venceu com { mark }, usando dicas.
    [lost] Você perdeu, usando dicas.
    [gave-up] Você desistiu, usando dicas.
    [gave-up-at] Você desistiu com { mark }, usando dicas.
   *[scored] Você fez { mark }, usando dicas.
}

result = { $ending ->
    [won] venceu com { mark }
    [lost] perdeu
    [gave-up] desistiu
    [gave-up-at] desistiu com { mark }
   *[scored] fez { mark }
}
result-with-hints = { $ending ->
    [won] venceu com { mark }, usando dicas
    [lost] perdeu, usando dicas
    [gave-up] desistiu, usando dicas
    [gave-up-at] desistiu com { mark }, usando dicas
   *[scored] fez { mark }, usando dicas
}

past-days = Dias anteriores
not-played = Não jogada.
earlier-month = Mês anterior
later-month = Mês seguinte
day-not-played = { $date }: não jogou
day-played = { $date }: jogou
day-with-stars = { $count ->
    [0] { $date }: { $count } estrelas
    [one] { $date }: { $count } estrela
   *[other] { $date }: { $count } estrelas
}

all-done = Tudo feito
stars-of-the-day = { $count } de { $most } estrelas
share-gave-up = desisti
share-with-hints = com dicas
