### The dialogs over UNO’s table.

choose-a-colour = Choose a colour
swap-hands-with = Swap hands with
swap-choice = { $name } { uno-cards }
you-hold = You hold { $count }
wait-for-me = Wait for me: bots move when I say
bluff-title = A bluff!
no-bluff-title = No bluff
go-on = Continue
bluffed = { $player ->
    [you] You held { lower-case-colour }, and draw { $count }.
   *[other] { $player } held { lower-case-colour }, and draws { $count }.
}
did-not-bluff = { $player ->
    [you] You held no { lower-case-colour }. The challenger draws { $count }.
   *[other] { $player } held no { lower-case-colour }. You draw { $count }.
}
latest-plays = Latest plays
newest-first = Newest first
pause-resume = RESUME
pause-rules = RULES
pause-leave = LEAVE
# $game is a row of labels, as in “Medium · Quick”.
pause-summary = { $game }. If you leave, the game is kept.

## The end of a round

hands-and-points = Hands and points
next-round = Next round
leave = Leave
review = Review
wins = { $player ->
    [you] You win!
   *[other] { $player } wins!
}
wins-round = { $player ->
    [you] You win round { $round }!
   *[other] { $player } wins round { $round }!
}
wins-match = { $player ->
    [you] You win the match!
   *[other] { $player } wins the match!
}
points-gained = +{ points }
bot-level = { $level ->
    [easy] { uno-easy }
    [medium] { uno-medium }
    [hard] { uno-hard }
   *[mixed] mixed
}
bots-at-level = { $count ->
    [one] { $count } { bot-level } bot
   *[other] { $count } { bot-level } bots
}
tally = { $hints ->
    [true] You have won { $won } of { $played } against { bots-at-level }, with hints.
   *[false] You have won { $won } of { $played } against { bots-at-level }.
}
counted-apart = Games on a shared device are counted apart from your own.
share-together = We played { deal }, and { $player } won with { points }. Try the same deal!
new-rating = { $way ->
    [up] Your rating: { $rating }, up { $by }
    [down] Your rating: { $rating }, down { $by }
   *[same] Your rating: { $rating }
}
pair-wins = { $player ->
    [you] You and { $partner } win!
   *[other] { $player } and { $partner } win!
}
pair-wins-round = { $player ->
    [you] You and { $partner } win round { $round }!
   *[other] { $player } and { $partner } win round { $round }!
}
pair-wins-match = { $player ->
    [you] You and { $partner } win the match!
   *[other] { $player } and { $partner } win the match!
}
after-round = After round { $round } of { $rounds }
lead-is-shared = The lead is shared, so there is one more round.
tally-with-a-partner = With a partner, you have won { $won } of { $played } at this table.
share-pair = We played { deal }, and { $name } and { $partner } won with { points }. Try the same deal!
house-rules = House rules
quick = Quick
official = Official
partners-or-play-on = Partners win together, so they can’t play on for places.
partners-need-seats = No partners: they need 4, 6, 8 or 10 seats.
play-on-needs-seats = Playing on needs three seats or more.
