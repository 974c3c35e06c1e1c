### What the hub and the player’s own pages say of Match Me.

match-name = Match Me
match-tagline = Find every pair before the clock runs out.
match-bad-link-time = Its “time” must be 10 to 600 seconds, or “relaxed”.
match-easy = Easy
match-classic = Classic
match-hard = Hard
match-expert = Expert
match-treasures = Treasures
match-snacks = Snacks
match-animals = Animals
match-relaxed = Relaxed
match-timed = { $seconds } s
match-party = { $count } players
match-progress = { $category } · { $found } of { $pairs } pairs in { moves }
