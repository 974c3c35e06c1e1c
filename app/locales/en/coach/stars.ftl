### UNO’s stars. $good of the player’s $real choices were good.

good-choices = You chose well { $good } out of { $real } times.
# $stars is how many were earned, and $needed the good choices that earn the next: two or more.
next-star = { $stars ->
    [0] A star takes { $needed } good choices, or a win.
    [1] Two stars take { $needed } good choices.
    [2] Three stars take { $needed } good choices.
   *[3] Top marks!
}
stars-take-more-choices = More stars take a game with more choices.
stars-with-hints = More stars take a game without hints.
no-stars = No stars this time: you hardly had a choice to make.
your-stars = Your stars
hards-result = { $won ->
    [true] With your cards, the Hard bot won with { points }.
   *[false] With your cards, the Hard bot lost.
}
