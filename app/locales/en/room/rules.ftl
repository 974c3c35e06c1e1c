### The rules in force. Each has a name, and a line that says what it means.

ranking = Ranked by
by-time = Time
by-moves = Fewest moves
by-time-means = The quickest to find every pair wins. Everyone gets to finish.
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

one-round = One round
one-round-means = The first with no cards left wins.
to-500-means = Each round’s winner scores the others’ cards, until someone has 500.
no-stacking-means = A +2 or a +4 can’t be answered. You draw, and miss your turn.
same-stacking-means = Answer a +2 with a +2, or a +4 with a +4. Whoever can’t draws them all.
mixed-stacking-means = Answer a +2 with a +2 or a +4, and a +4 with a +4. Whoever can’t draws them all.
challenges-mean = A +4 may be a bluff. Challenge it rightly and they draw four; wrongly, and you draw six.
seven-zero-means = A 7 swaps your hand with anyone’s. A 0 passes every hand along.
jump-in-means = Play the very same card as the top one, even out of turn.
draw-until-means = When you draw, you go on until a card fits.
must-play-means = You can’t draw or pass while you have a card that fits.
level-means = { $level ->
    [easy] They play gently.
    [hard] They count the cards.
   *[medium] They play sensibly.
}
