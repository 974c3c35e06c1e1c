### Match Me’s game-over page.

over-title = Match Me result
over-description = How your last game of Match Me went.
you-won = You Won :)
you-lost = You Lost :(
tie = It’s a Tie!
player-won = { $player ->
    [you] { you-won }
   *[other] { $player } Won :)
}
time-left = Time left
winner = Winner
tied = Tied
replay = Replay
share-party-win = { $player ->
    [you] We played { deal }, and I won with { pairs }. Try the same deal!
   *[other] We played { deal }, and { $player } won with { pairs }. Try the same deal!
}
share-party-tie = We played { deal }, and it was a tie at { pairs }. Try the same deal!
seen-and-missed = { $count ->
    [one] You missed { $count } pair that you had seen.
   *[other] You missed { $count } pairs that you had seen.
}
missed-times = { $count ->
    [one] { $picture }, once
   *[other] { $picture }, { $count } times
}
without-the-clock = Play without the clock
# $stars is how many were earned, and $par the moves that perfect memory takes.
next-star = { $stars ->
    [0] Find every pair for a star.
    [1] Par is { $par } moves. { $most } or fewer earn two stars.
    [2] Par is { $par } moves. { $most } or fewer earn three stars.
   *[3] Par is { $par } moves. Top marks!
}
