### UNO’s stars. $stars is how many were earned, and $cost the points of chance that mistakes cost in a round.

next-star = { $stars ->
    [0] Mistakes cost { $cost } points of chance a round. For a star: { $most } at most, or a win.
    [1] Mistakes cost { $cost } points of chance a round. For two stars: { $most } at most.
    [2] Mistakes cost { $cost } points of chance a round. For three stars: { $most } at most.
   *[3] Well chosen. Top marks!
}
stars-with-hints = More stars take a game without hints.
