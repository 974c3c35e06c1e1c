### A game in a room.

reconnecting = Reconnecting…
connected-again = Connected again.
# After a tap while there is no connection.
not-sent = Not sent. Reconnecting…
watching = You’re watching until the next game.
too-late = So close! That came a moment too late.
# At Simon Says, as the sequence is shown again.
pad-lost = That pad didn’t count.
too-fast = One reaction at a time.
not-your-turn = Wait for your turn.
not-saved = The server can’t save moves just now. The game will wait.
seconds-left = { $seconds } seconds left.
# The title of a hidden tab, before its usual one.
your-turn-title = Your turn! { $title }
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
watching-player = { $out ->
    [true] You’re out. Watching { $name }
   *[false] Watching { $name }
}
waiting-for-the-others = Waiting for the others…
# At Simon Says, from a big screen to all who are playing.
repeat-on-phones = Level { $level } · Repeat it on your phones
# The names are one, or a list.
waiting-for = Waiting for { $names }.
waiting-for-return = Waiting for { $names } to come back.
waiting-for-you = Waiting for you.
time-left-to-wait = Time left to wait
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
cut-short = The game reached its limit of moves, and went to whoever was ahead.
tally = Wins in this room
tally-without-wins = In this room
rematch = Rematch
# Two short lines.
too-few-for-rematch = Nobody else is here. Invite friends under “{ another-game }”.
another-game = Another game
tie-of-many = A tie between { $count } players
ended-early = The host ended the game, and it went to whoever was ahead.
# For someone who had chosen only to watch.
join-in = Play the next game

## Watching and waiting

only-watching = You’re watching.
# Five or more.
waiting-for-many = Waiting for { $count } players.
paused-for-all = The game waits until the host resumes it.
# To the host.
paused-by-you = The game waits for everyone until you resume it.
# At the end of a countdown, for a screen reader.
go = Go!

## Standings

standings = Standings
join-this-race = Join this race
finished = Finished: { $count } of { $all }
still-in = Still in: { $count } of { $all }
own-place = Place { $place } of { $all }
reached-level = Level { $level }
# As in “00:41.2”.
race-time = { $clock }.{ $tenths }
# The moves that a perfect memory would have taken.
par = Par for your board: { moves }
win-together = { $name } and { $partner } win!
