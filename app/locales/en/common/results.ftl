### How a result is told, whatever its game.

points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
pairs = { $count ->
    [one] { $count } pair
   *[other] { $count } pairs
}
sequences = { $count ->
    [one] { $count } sequence
   *[other] { $count } sequences
}
mark = { $unit ->
    [moves] { moves }
    [pairs] { pairs }
    [sequences] { sequences }
   *[points] { points }
}

stars = { $count } of 3 stars

## A race against a challenge link’s run

race-you = You
race-them = Them

## What is at stake, and how that turned out

daily-deal = Daily deal
practice = Practice
to-beat = To beat: { mark }
daily-deal-done = { $hints ->
    [true] Daily deal done, using hints
   *[false] Daily deal done
}
beat-theirs = You beat their { $theirs } by { $gap }
tied-with-theirs = You tied with their { $theirs }
lost-to-theirs = Their { $theirs } beat you by { $gap }

## Sharing. $date is written out, as in “December 24, 2026”.

# What was played. Only the share lines use it, here and in each game.
deal = { $deal ->
    [daily] { $game }’s daily deal for { $date }
    [practice] a practice game of { $game }’s daily deal for { $date }
   *[any] { $game }
}
share-line = { $ending ->
    [won] I won with { mark } in { deal }. Can you do better?
    [lost] I lost in { deal }. Can you do better?
   *[scored] I scored { mark } in { deal }. Can you do better?
}
share-line-with-hints = { $ending ->
    [won] I won with { mark } in { deal }, using hints. Can you do better?
    [lost] I lost in { deal }, using hints. Can you do better?
   *[scored] I scored { mark } in { deal }, using hints. Can you do better?
}
share = Share
copied = Copied
copy-by-hand = Copy this to share it

## The game-over page

game-over = Game over
back-to-game = Back to { $game }
play-again = Play again
# These two stand before the best score, and the third after it.
new-best = New best!
best = Best:
previous-best = was { $previous }
among-own = Ranked { $place } among your last { $games } games like this
play-todays-deal = Play today’s deal
keeps-streak = It keeps your { streak }
