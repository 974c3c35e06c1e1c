### The headings of a room’s results in a spreadsheet. The number is the game’s, and par is the moves of a perfect memory.

column-number = Number
column-game = Game
column-place = Place
column-name = Name
column-pairs = Pairs
column-moves = Moves
column-par = Par
column-seconds = Seconds
column-level = Level
column-points = Points
# Of a deck’s pair: by how many racers, or in turns how often.
column-missed = Missed
column-first-side = First side
column-second-side = Second side
