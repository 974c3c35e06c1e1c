### UNO’s stars. $good of the player’s $real choices were good.

good-choices = You chose well { $good } out of { $real } times.
# $stars is how many were earned, and $needed the good choices that earn the next.
next-star = { $stars ->
    [0] You needed { $needed }, or a win, for a star.
    [1] You needed { $needed } for two stars.
    [2] You needed { $needed } for three stars.
   *[3] Top marks!
}
stars-take-more-choices = More stars take a game with more choices.
stars-with-hints = More stars take a game without hints.
no-stars = No stars this time: you had too few real choices.
your-stars = Your stars
