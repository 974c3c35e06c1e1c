### Making a room, and getting into one.

description = Play UNO, Match Me and Simon Says with friends, by a link. No account, and nothing to install.
room-code = Room code
code-length = A code has 8 letters and digits. You can paste a link, too.
code-symbol = No code has “{ $symbol }” in it. Check it with your friend.
join = Join
knocking = Opening the room…
pull-up-a-chair = Pull up a chair
door-hint = { $game }, in room { $code }.
your-name = Your name
name-hint = Everyone in the room will see it. A nickname is fine.
name-empty = Type a name first.
name-too-long = That is too long. Use up to { $most } characters.

## Why a room can’t be entered

try-again = Try again
another-room = Make or join another room
unreachable-title = No connection
unreachable-text = The room can’t be reached. It will open by itself when it can. Solo games work offline.
no-such-room-title = No such room
no-such-room-text = No room has this code. Check it with your friend, or ask for the link.
expired-title = This room has closed
expired-text = Nobody used it for a long time, so it was erased, with everyone’s names.
full-title = This room is full
full-text = It holds { $most } people. You can get in when someone leaves.
locked-title = This room is locked
locked-text = Ask the host to unlock it, and then try again.
removed-title = You were removed
removed-text = The host has taken you out of this room.
left-title = You have left
left-text = Thanks for playing.
left-unheard = The server can’t be reached. This page will tell it when it can. Until then, the others see you as away.
replaced-title = Open in another tab
replaced-text = Your seat has moved to the tab that you opened last.
play-here = Play here
outdated-title = Parlour has been updated
outdated-text = Reload to go on. Your seat is kept.
reload = Reload
too-many-guesses-title = Too many wrong codes
too-many-guesses-text = Many wrong codes have come from this network. Try again in an hour.
busy-title = Too many connections
busy-text = This network has too many rooms open. Close one, and then try again.
cut-off-title = The connection was closed
cut-off-text = Your seat is kept.

## Faces, made-up names and big screens

your-face = Your face
face-number = Face { $number }
name-is-made-up = This room gives everyone a made-up name, so you needn’t type yours.
use-as-screen = Use this device as the big screen
full-of-screens = It can have { $most } big screens. Ask the host to remove one.
