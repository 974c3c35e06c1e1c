### The settings that a best is kept for, as labels in a row. Each is worded as on its game’s start page.

simon-goal = { simon-arcade } to { $goal }
simon-speed = { $speed ->
    [slow] Slow
    [fast] Fast
   *[normal] Normal
}
simon-untimed = No limit
simon-players = { $count } players
uno-quick = Quick
uno-official = Official
uno-house-rules = House rules
uno-no-stacking = No stacking
uno-mixed-stacking = +4 on +2
uno-challenges = Bluff and challenge
uno-seven-zero = 7-0 swaps hands
uno-jump-in = Jump-in
uno-draw-until = Draw until playable
uno-must-play = Must play if able
uno-several = Several at once
uno-play-on = Play on for places
uno-partners = Partners
uno-open-hands = Partners’ hands open
