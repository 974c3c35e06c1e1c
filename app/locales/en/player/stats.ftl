### The stats page.

your-stats = Your stats
stats-description = Your plays, wins, bests and streaks in each game.
stats-hint = Plays, wins, bests and streaks, kept on this device and nowhere else.
clean-slate = A clean slate! Finish any game and it appears here.
played = Played
won = Won
best = Best
win-streak = Win streak
daily-streak = Daily streak
days = { $days ->
    [one] { $days } day
   *[other] { $days } days
}
longest-streak = Longest streak: { days }.
longest-streaks = { $wins ->
    [one] Longest streaks: { $wins } win and { days }.
   *[other] Longest streaks: { $wins } wins and { days }.
}
chart-caption = { $games ->
    [1] Last game: { mark }.
   *[other] Last { $games } games, up to { mark }.
}
chart-key = Solid bars are wins.
chart = Recent results, oldest first
online-tally = Online with friends: played { $played }, won { $won }.
trend = { $way ->
    [up] You are getting better. Stars in your last { $games } games: { $lately }, up from { $before }.
    [down] Stars in your last { $games } games: { $lately }, down from { $before }.
   *[steady] You are holding steady. Stars in your last { $games } games: { $lately }, after { $before }.
}
rating = Your rating
ratings = Your rating went from { $first } to { $rating }. Games: { $games }.
rating-key = Wins against bots raise it, and losses lower it. The yellow line is yours, game by game, and the dashed ones are the bots’. Games with hints don’t count. Your highest: { $best }.
