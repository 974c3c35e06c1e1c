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
    [you] You held { lower-case-colour }, and draw 4.
   *[other] { $player } held { lower-case-colour }, and draws 4.
}
did-not-bluff = { $player ->
    [you] You held no { lower-case-colour }. The challenger draws 6.
   *[other] { $player } held no { lower-case-colour }. You draw 6.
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
