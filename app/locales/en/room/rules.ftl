### The rules in force. Each has a name, and a line that says what it means.

ranking = Ranked by
by-time = Time
by-moves = Fewest moves
by-time-means = The quickest to find every pair wins.
by-moves-means = Whoever needs the fewest moves wins, so take your time.
time-limit = Time limit
minutes = { $minutes } min
time-limit-means = Anyone who hasn’t finished by then is ranked by their pairs.
podium = Show only the first three
podium-means = No other place is shown, so nobody is last.
your-time-for-a-turn = Your time for a turn
clock-means = { $bot ->
    [true] After two missed turns in a row, a bot plays for you until you’re back.
   *[false] After two missed turns in a row, the game goes on without you.
}
no-clock-means = Take as long as you like.
board-means = { $turns ->
    [true] { pairs } to find. A match gives you another turn.
   *[false] { pairs } to find. Each board is shuffled differently.
}
pads-mean = Watch the pads light up, then press them in the same order.

## UNO

deck-named = { $titled ->
    [true] Deck: { $title }
   *[false] The host’s deck
}
