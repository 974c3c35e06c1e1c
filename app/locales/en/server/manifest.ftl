### What a device shows of Parlour when it offers to install it.

app-description = { match-name }, { simon-name } and { uno-name }. Free, offline and for all ages.
the-three-games = The three games
