### A game in a room.

reconnecting = Reconnecting…
watching = You’re watching until the next game.
too-late = So close! That came a moment too late.
not-your-turn = Wait for your turn.
not-saved = The server can’t save moves just now. The game will wait.
seconds-left = { $seconds } seconds left.
i-am-back = I’m back
you-are-stood-in = { $bot ->
    [true] A bot is playing for you.
   *[false] You’re being passed over.
}
is-stood-in = { $bot ->
    [true] A bot is playing for { $name }.
   *[false] { $name } is being passed over.
}
get-ready = Get ready…
watching-player = Watching { $name }
waiting-for-the-others = Waiting for the others…
# How far a player has come, for a screen reader.
racer-progress = { $state ->
    [out] { $done }, out
    [away] { $done } of { $of }, away
   *[playing] { $done } of { $of }
}

## Reactions

react = React
reacted = { $name }: { $reaction }
well-played = Well played!
laugh = Ha ha!
wow = Wow!
oops = Oops!
love = Love it!
good-game = Good game!

## Afterwards

result = Result
wins = { $player ->
    [you] You win!
   *[other] { $player } wins!
}
tie = A tie: { $names }
nobody-wins = Nobody wins
tally = Wins in this room
rematch = Rematch
waiting-for-rematch = It begins when everyone is ready.
another-game = Another game
