### UNO in a room. Each rule in force has a line that says what it means.

# The seat of someone for whom a bot plays.
bot-of = { $name } (bot)
one-round-means = The first with no cards left wins.
no-stacking-means = A +2 or a +4 can’t be answered. You draw, and miss your turn.
same-stacking-means = Answer a +2 with a +2, or a +4 with a +4. Whoever can’t draws them all.
mixed-stacking-means = Answer a +2 with a +2 or a +4, and a +4 with a +4. Whoever can’t draws them all.
level-means = { $level ->
    [easy] They play gently.
    [hard] They count the cards.
   *[medium] They play sensibly.
}
one-round-of-places-means = Whoever finishes first wins.
to-points-means = Points add up from round to round, until someone has { $points }.
rounds-mean = Points add up from round to round, and the most points win.
