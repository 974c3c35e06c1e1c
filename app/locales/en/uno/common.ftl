### What the hub and the player’s own pages say of UNO.

uno-name = UNO
uno-tagline = Empty your hand first, against bots or friends.
uno-easy = Easy
uno-medium = Medium
uno-hard = Hard
uno-mixed = Mixed levels
uno-people = { $count } people
uno-names-and-faces = UNO’s names and faces
uno-bad-link-size = Its “people” and “bots” must come to 10 at most.
uno-bad-link-seats = Its “seats” must list 2 to 10 of person, easy, medium and hard, with a person among them.
uno-with-hints = with hints
uno-bots = { $count ->
    [one] { $count } bot
   *[other] { $count } bots
}
uno-cards = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
uno-score = { $score ->
    [one] { $score } pt
   *[other] { $score } pts
}
uno-progress = { $category } · { uno-cards } in hand
uno-match-progress = { $category } · round { $round }, { uno-score }, { uno-cards } in hand
uno-to = To { $points }
uno-rounds = { $count ->
    [one] One round
   *[other] { $count } rounds
}
uno-bad-link-length = It can have “to” or “rounds”, but not both.
uno-saved-rules = UNO’s saved house rules
