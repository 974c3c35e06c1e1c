### The review of a round of UNO. A chance is in per cent.

review-title = Review a round of UNO
review-description = Go through a round of UNO move by move, and see where it turned.
nothing-to-review = Finish a round of UNO, and it can be reviewed here.
cannot-replay = That round can’t be replayed: part of its story is missing.
whose-round = Whose round
replay = Replay
findings = Findings
working = Working out your chances…
previous-move = Previous move
next-move = Next move
move-slider = Move
move-of = { $number ->
    [0] The deal.
   *[other] Move { $number } of { $last }.
}
face-up = Hands face up
chance-now = Your chance of winning: { $chance }%
course = { $won ->
    [true] Your chance began at { $start }%. Among your moves it was highest at move { $high_move }, { $highest }%, and lowest at move { $low_move }, { $lowest }%. Then you won.
   *[false] Your chance began at { $start }%. Among your moves it was highest at move { $high_move }, { $highest }%, and lowest at move { $low_move }, { $lowest }%. Then you lost.
}
never-moved = The round ended before you had a move.
well-played = { $won ->
    [true] A well-played win
   *[false] A well-played loss
}
no-mistakes = No move of yours was clearly worse than the best, by what you could know.
too-few-choices = You hardly had a choice to make
made-for-you = Moves that were made for you aren’t judged: { $count } in this round.
turning-points = { $count ->
    [one] { $count } move to learn from
   *[other] { $count } moves to learn from
}
start = { $start ->
    [good] Your cards gave you a better start than usual.
    [bad] Your cards gave you a worse start than usual.
   *[usual] Your cards gave you an ordinary start.
}
move-number = Move { $number }
you-drew = You chose to draw.
did-not-call = You didn’t call UNO.
# A label, above a move and its reason as Hint gives them, or above the next line.
better = A better move
better-call = Call UNO: forgetting costs two cards.
worth = That wins about { $best } games in 100. Your move wins about { $left }.
worth-a-little = That was a little better than yours.
show = Show
try-from-here = Try from here
try-again = Try this deal again
assumption = Your moves are judged only by what you could know. The chances are for someone who plays on as Hint would.

## Trying it again

practice-title = UNO practice
practice-description = Play a reviewed deal of UNO again.
not-counted = This round isn’t in your stats.

## With partners, and where play goes on for places. There a chance is the share of the others that one finishes ahead of.

teams-chance = Your team’s chance of winning: { $chance }%
chance-of-a-place = You can expect to beat { $chance }% of the others
course-in-places = You could expect to beat { $start }% of the others at first. Among your moves that was highest at move { $high_move }, { $highest }%, and lowest at move { $low_move }, { $lowest }%.
worth-in-places = With that you could expect to beat { $best }% of the others, and with your move { $left }%.
well-played-round = A well-played round
