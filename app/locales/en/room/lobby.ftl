### Inside a room, between games, and its menu.

invite-friends = Invite friends
invitation = Come and play with me!
qr-code = QR code of the room’s link
only-this-device = This link works only on this device
how-friends-reach-it = For friends on your Wi-Fi, start Parlour as below. The link will then work on their phones.
game-and-way = { $game }: { $way }
turns = Turns
race = Race
last-one-standing = Last one standing
about-uno = 2 to 10 seats. Be the first with no cards left.
about-turns = 2 to 4 players at one board. Find the most pairs.
about-race = 2 to 40 players, a board each. Find every pair.
about-last-one-standing = 2 to 40 players, one sequence. A mistake puts you out.
about-add-one = 2 to 4 players. Repeat the sequence, then add a pad.
bots-level = The bots’ level
pad-count = { $count } pads
time-for-a-turn = Time for a turn
seconds = { $seconds } s
no-clock = No limit
# As in “Stacking: Off”.
option-is = { $option }: { $value }
mute-reactions = Mute reactions
start-game = Start game
waiting-for-host = Waiting for { $name } to start.
# A countdown stands beside it.
host-is-away = { $name } is away. Someone else will be the host soon.
ended-by = { $name } ended the game, so nobody won.
abandoned = The game ended because all its players were away.
too-few-players = A game needs two players.
table-full = Every seat is taken.

## The people

is-you = You
is-host = Host
is-away = Away
is-watching = Watching
is-bot = Bot
wants-rematch = Ready
win-count = { $count ->
    [one] { $count } win
   *[other] { $count } wins
}
has-joined = { $name } has joined.
# Of someone who has left, or was removed.
is-gone = { $name } is no longer here.
you-are-host = You are the host now.
takes-over = { $name } takes over from { $holder }.

## The menu

menu-title = Room
game-goes-on = The game goes on while this is open.
leave = Leave
leave-title = Leave the room?
leave-cost = You give up your seat and your wins in it.
stay = Stay
leave-the-room = Leave the room
screen-leave-cost = This screen stops showing it.
# It holds from the next game on.
only-watch = Only watch the next games
hand-only = Show just my hand, large
you-are-called = Your name here is { $name }.

## When a big screen is the host

waiting-for-screen = The game will be started on the big screen.
screen-is-away = The big screen is away. Someone else will be the host soon.
ended-on-screen = The host ended the game, so nobody won.
plays-with = with { $name }
