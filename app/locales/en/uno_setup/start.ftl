### UNO’s start page.

description = The card game, for two to ten people and bots, with stacking, challenges, 7-0 and jump-in.
opponents = Opponents
level = Level
lineup = Play with people: seats, names and faces
lineup-hint = Give a seat to a person, and pass this device around.
who-has = Seat { $number }
name-at = Name at seat { $number }
face = Face at seat { $number }: { $face } of { $faces }
control = { $control ->
    [easy] Easy bot
    [medium] Medium bot
    [hard] Hard bot
   *[person] Person
}
preset = Rules
stacking = Stacking
stacking-off = Off
stacking-same = Same type
stacking-mixed = +4 on +2 too
bluff-and-challenge = Bluff and challenge
seven-zero = 7-0 swaps hands
jump-in = Jump-in
draw-until-playable = Draw until playable
must-play = Must play if able
level-choice = { $level ->
    [easy] EASY
    [medium] MEDIUM
   *[hard] HARD
}
several-at-once = Several at once
play-on = Play on for places
partners = Partners
open-hands = Partners’ hands open
length = Length

## Saved house rules

rules-name = A name for these rules
rules-can-be-saved = Change a rule, and you can save the set under a name.
save-rules = Save
delete-rules = Delete
rules-saved = Saved as “{ $name }”, under { preset }.
rules-deleted = Deleted. Save brings them back.
rules-need-a-name = Type a name first.
rules-name-taken = Other rules are called “{ $name }”.
too-many-rules = Up to { $count } sets can be saved. Delete one first.

## What each switch means, under it and among a room’s rules

challenges-mean = A +4 may be a bluff. Challenge it rightly and they draw four; wrongly, and you draw six.
seven-zero-means = A 7 swaps your hand with anyone’s. A 0 passes every hand along.
jump-in-means = Play the very same card as the top one, even out of turn.
draw-until-means = When you draw, you go on until a card fits.
must-play-means = You can’t draw or pass while you have a card that fits.
several-means = Cards of one number or symbol can go together. The last sets the colour.
play-on-means = Whoever goes out takes a place, and the rest go on until one is left.
partners-mean = You play with whoever sits opposite. When either goes out, both win.
open-hands-mean = You see your partner’s cards, and they see yours.
