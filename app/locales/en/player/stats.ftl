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
rating-key = It rises when you beat bots, the more so the stronger they are. The lines are theirs. Games with hints don’t count. Your highest: { $best }.
