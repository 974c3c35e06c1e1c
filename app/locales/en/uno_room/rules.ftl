### UNO in a room. Each rule in force has a line that says what it means.

# The seat of someone for whom a bot plays.
bot-of = { $name } (bot)
one-round-means = The first with no cards left wins.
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
one-round-of-places-means = Whoever finishes first wins.
to-points-means = Points add up from round to round, until someone has { $points }.
rounds-mean = Points add up from round to round, and the most points win.
partners-mean = You play with whoever sits opposite. When either goes out, both win.
open-hands-mean = You see your partner’s cards, and they see yours.
play-on-means = Whoever goes out takes a place, and the rest go on until one is left.
several-means = Cards of one number or symbol can go together. The last sets the colour.
