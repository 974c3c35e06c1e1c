### Above a review, of the room whose game goes on in another tab.

round-begins-in-time = The next round begins when everyone is ready, or when this time is up.
round-begins-when-ready = The next round begins when everyone is ready.
play-has-gone-on = Play has gone on in the room. Close this to go back.
your-turn-in-the-room = It’s your turn in the room. Close this to play.
