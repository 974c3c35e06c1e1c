### A television or a projector that shows a room.

title = Big screen
scan-to-join = Scan to join
# An address and the room’s code follow.
join-at = Join at
people = { $count ->
    [0] Nobody yet
    [one] { $count } person
   *[other] { $count } people
}
choose-the-game = Choose the game
done = Done
press-for-sound = Press any button for sound
