### UNO’s table.

play-title = Play UNO
play-description = Play UNO against bots, or with friends on one device.
shuffling = Shuffling…
history = History
hint = Hint
draw = Draw
pass = Pass
challenge = Challenge
call = UNO!
draw-count = Draw { $count }
your-hand = Your hand, { uno-cards }
catch = Catch!
catch-player = Catch { $player }
clockwise = Clockwise.
anticlockwise = Anticlockwise.
discard = { $card }, colour { colour }
discard-without-colour = { $card }, colour not chosen
seats = Seats, clockwise
holds = { uno-cards }.
is-next = Next.
has-stand-in = A bot is standing in.
last-played = Played { $card }.
last-drew = Drew { $count }.
last-skipped = Skipped.
next-move = Next move
sort = Sort
sorted-by-number = Sorted by number.
sorted-by-colour = Sorted by colour.
wide = Wide
show-result = Result

## Stamped on a seat

caught = Caught!
bluff-stamp = Bluff!
fair-stamp = Fair!

## Passing the device

pass-to = Pass to { $player }
show-my-cards = Show my cards
since-your-turn = Since your turn, newest first
hands-are-hidden = Hands stay hidden while the bots play.
no-jump-in = Jump-in is off while people share a device.

## Read out

# $cards is a row with “or”.
playable = You can play { $cards }.
nothing-playable = You have no card to play.
top-card = The top card is { $card }.
stack-is = The stack is { $count }.
has-cards = { $player ->
    [you] You have { uno-cards }.
   *[other] { $player } has { uno-cards }.
}

## What the table is waiting for

round-over = Round over
may-jump-in = You can jump in!
play-or-pass = Play it or pass
draw-or-challenge = Draw { $count }, or challenge
must-draw = Your turn: draw { $count }
stack-or-draw = Stack, or draw { $count }
turn = { $player ->
    [you] Your turn
   *[other] { $player }’s turn
}
call-now = Call UNO!
exposed = Catch { $player }!

## Why a move is refused

must-play-if-able = You must play if you can.
call-first = Call UNO first!
not-your-turn = Wait for your turn.
only-the-drawn-card = Only the card that you drew can be played now.
does-not-stack = That doesn’t stack on { $card }.
holds-the-colour = Not while you hold a { colour } card.
does-not-match = It must be { colour }, or any { rank }, or a wild.
does-not-match-wild = It must be { colour }, or a wild.

## Said once. Each must fit in two short lines.

learn = Learn
learn-by-playing = Learn by playing
new-to-uno = New to UNO? Try Learn.
first-stack = Stack a like card to pass it on, or draw it all.
first-challenge = Challenge a bluff. If it was fair, you draw 6.
first-seven-zero = A 7 swaps two hands. A 0 passes them all on.
first-jump-in = The top card’s twin can jump in, out of turn.
first-partners = Your partner sits opposite. Either of you can win it.
first-several = Like cards can go together: tap { play-several }.
first-play-on = The rest play on, until only one is left.

## Partners

your-partner = Your partner is { $name }.
partners-hand = { $name }’s hand
has-not-called = { $name }: no UNO yet!
partner-of = { $player ->
    [you] Your partner.
   *[other] { $player }’s partner.
}

## Playing on for places

out-stamp = Out!
has-place = Place { $place }.
you-are-out = You took place { $place }. The others play on.
skip-to-the-end = Skip to the end

## Several cards at once

play-several = Play several
put-back = Cancel
choose-cards = Choose cards
last-sets-the-colour = Tap cards of one kind. The last sets the colour.
choose-another = Choose another
play-cards = Play { uno-cards }
cards-chosen = Chosen: { $count }.
one-card-again = Back to one card at a time.
may-play-several = You can play several at once.
nothing-goes-together = You have no cards that can go together now.
begin-with-a-lit-card = Begin with a card that fits, and has others like it.
only-alike-together = Only the same number or symbol goes with it.
