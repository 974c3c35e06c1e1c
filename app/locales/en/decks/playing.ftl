### Playing a deck, and what else can be done with it.

play-title = Play a deck
options-wait = These options are for the next game.
missed = missed
missed-come-back = Missed pairs come back in the next game.
# On a small button: to keep a deck that came in a link.
keep = Keep
kept = Kept
open-in-parlour = Open in Parlour
start-a-room = Start a room
race-on-a-screen = Race on a big screen
no-photos-in-rooms = Photos stay on this device, so this deck can’t go into a room.
too-large-for-a-room = A room takes a deck of up to 64 kB. Remove or shorten some pairs.
print = Print
print-title = Print a deck
print-hint = { $count ->
    [one] One sheet of A4 or Letter. Cut along the lines.
   *[other] { $count } sheets of A4 or Letter. Cut along the lines.
}
play-description = Find the pairs among a deck’s own cards.
print-description = A deck’s cards, to print and cut out.
