### Making a room.

too-many-rooms = Too many rooms have been made from this network in the last hour. Try again later.
server-full = The server has no space for another room just now. Try again later.
cannot-make = The server can’t be reached, so no room was made. Check your connection and try again.
entrance-hint = Make a room and send its link, or type the code of a friend’s.
making-a-room = Making a room…
make-a-room = Make a room
start-on-a-screen = Start on a big screen
screen-hint = For a television or a projector. It shows the game, and everyone plays on their own phone.
back-to-room = Back to room { $code }
