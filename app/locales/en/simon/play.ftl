### A game of Simon Says.

play-title = Play Simon Says
play-description = Watch the pads light up, then play the pattern back.
red = Red
yellow = Yellow
green = Green
purple = Purple
blue = Blue
orange = Orange
arcade-to = { simon-arcade } to { $goal }
level = Level
high-score = High score
start = Start
last = Last
replay-last = Replay the last sequence
longest = Longest
replay-longest = Replay the longest sequence
pads-repeated = Pads repeated
progress = { $done } of { $total }
# Beside a name in the list of players, for a screen reader.
marked-out = (out)
share-party-win = { $player ->
    [you] We played { deal }, and I won at level { $level }. Try the same deal!
   *[other] We played { deal }, and { $player } won at level { $level }. Try the same deal!
}

## The status line

replaying = Replaying…
press-start-or-any-key = Press Start or any key
press-start = Press Start
a-player-is-out = A player is out.
your-turn = Your turn
your-turn-backwards = Your turn, backwards
game-over = Game over.
too-slow = Too slow!
you-beat-simon = You beat Simon!
level-number = Level { $level }
watch = Level { $level } · Watch
watch-player = { $player ->
    [you] { watch }
   *[other] Level { $level } · Watch, { $player }
}
players-turn = { $player ->
    [you] { your-turn }
   *[other] { $player }’s turn
}
player-adds = { $player ->
    [you] Add a pad
   *[other] { $player }, add a pad
}
is-out = { $player ->
    [you] You are out.
   *[other] { $player } is out.
}
wins = { $player ->
    [you] You win!
   *[other] { $player } wins!
}
right-pad = It was { $pad }.

## For screen readers. $pads is a list of their names.

add-a-pad = Add a pad.
playback = Level { $level }: { $pads }.
replay-playback = Replay: { $pads }.
final-score = { $record ->
    [true] Score { $score }, a new high score.
   *[false] Score { $score }.
}
