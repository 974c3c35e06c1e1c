### UNO’s stars. $good of the player’s $real choices were good.

good-choices = Good choices: { $good } of { $real }.
# $stars is how many were earned, and $needed the good choices that earn the next.
next-star = { $stars ->
    [0] For a star: { $needed }, or a win.
    [1] For two stars: { $needed }.
    [2] For three stars: { $needed }.
   *[3] Top marks!
}
stars-take-more-choices = More stars take a game with more choices.
stars-with-hints = More stars take a game without hints.
no-stars = No stars this time: you had too few real choices.
