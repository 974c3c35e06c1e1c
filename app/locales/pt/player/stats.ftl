your-stats = Seu progresso
stats-description = Suas partidas, vitórias, recordes e séries em cada jogo.
stats-hint = Partidas, vitórias, recordes e séries, guardados só neste aparelho.
clean-slate = Tudo em branco! Termine um jogo e ele aparece aqui.
played = Jogos
won = Vitórias
best = Recorde
win-streak = Vitórias seguidas
daily-streak = Dias seguidos
days = { $days ->
    [0] { $days } dias
    [one] { $days } dia
   *[other] { $days } dias
}
longest-streak = Maior série: { days }.
longest-streaks = { $wins ->
    [0] Maiores séries: { $wins } vitórias e { days }.
    [one] Maiores séries: { $wins } vitória e { days }.
   *[other] Maiores séries: { $wins } vitórias e { days }.
}
chart-caption = { $games ->
    [1] Último jogo: { mark }.
   *[other] Últimos { $games } jogos, até { mark }.
}
chart-key = Barras cheias são vitórias.
chart = Resultados recentes, do mais antigo ao mais novo
online-tally = Online com amigos: jogou { $played }, venceu { $won }.
trend = { $way ->
    [up] Você está melhorando. Estrelas nos últimos { $games } jogos: subiram de { $before } para { $lately }.
    [down] Estrelas nos últimos { $games } jogos: caíram de { $before } para { $lately }.
   *[steady] Você mantém o nível. Estrelas nos últimos { $games } jogos: { $lately }; antes, { $before }.
}
rating = Seu ranking
ratings = Seu ranking foi de { $first } para { $rating }. Jogos: { $games }.
rating-key = Ele sobe quando você vence os bots e cai quando perde. A linha amarela é a sua, jogo a jogo, e as tracejadas são as dos bots. Jogos com dicas não contam. Seu máximo: { $best }.
