### What only the host can do to the room and its game.

game = Game
add-bot = Add bot
lock-the-room = Lock the room
end-game = End game
end-title = End the game for everyone?
end-cost = Whoever is ahead wins it. If nobody has scored yet, nobody does. You all stay in the room.
play-on = Play on
end-the-game = End the game
allow-reactions = Reactions for everyone
download-results = Download results
download-failed = The results didn’t arrive. Check your connection and try again.
decks-left-out = Decks with photos, and very large ones, can’t be brought into a room.
untitled = Untitled deck

## UNO’s partners

teams = Teams
team = Team { $number }
how-to-arrange = Tap two names, and they change seats.
