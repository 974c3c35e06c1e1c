your-stats = Tes stats
stats-description = Tes parties, victoires, records et séries dans chaque jeu.
stats-hint = Parties, victoires, records et séries, gardés sur cet appareil et nulle part ailleurs.
clean-slate = Page blanche ! Finis une partie, et elle apparaîtra ici.
played = Jouées
won = Gagnées
best = Record
win-streak = Victoires de suite
daily-streak = Jours de suite
days = { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}
longest-streak = Plus longue série : { days }.
longest-streaks = { $wins ->
    [one] Plus longues séries : { $wins } victoire et { days }.
   *[other] Plus longues séries : { $wins } victoires et { days }.
}
chart-caption = { $games ->
    [1] Dernière partie : { mark }.
   *[other] { $games } dernières parties, jusqu’à { mark }.
}
chart-key = Les barres pleines sont des victoires.
chart = Derniers résultats, du plus ancien au plus récent
online-wins = { $won ->
    [one] { $won } gagnée
   *[other] { $won } gagnées
}
online-tally = { $played ->
    [one] En ligne entre amis : { $played } partie, { online-wins }.
   *[other] En ligne entre amis : { $played } parties, { online-wins }.
}
trend = { $way ->
    [up] Tu progresses. Étoiles de tes { $games } dernières parties : { $lately }, contre { $before } avant.
    [down] Étoiles de tes { $games } dernières parties : { $lately }, contre { $before } avant.
   *[steady] Tu gardes ton niveau. Étoiles de tes { $games } dernières parties : { $lately }, contre { $before } avant.
}
rating = Ton classement
ratings = Ton classement est passé de { $first } à { $rating }. Parties : { $games }.
rating-key = Il monte quand tu bats des bots et baisse quand tu perds. La ligne jaune est la tienne, partie après partie, et les pointillés sont ceux des bots. Les parties avec indices ne comptent pas. Ton sommet : { $best }.
