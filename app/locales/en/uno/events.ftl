### What has happened in a round of UNO.

dealt = The first card is { $card }.
reversed = Play changed direction.
rotated = All hands moved on.
refilled = The discards became the deck.
named = { $player ->
    [you] You chose { colour }.
   *[other] { $player } chose { colour }.
}
played = { $player ->
    [you] You played { $card }.
   *[other] { $player } played { $card }.
}
played-wild = { $player ->
    [you] You played { $card } and chose { colour }.
   *[other] { $player } played { $card } and chose { colour }.
}
jumped-in = { $player ->
    [you] You jumped in with { $card }.
   *[other] { $player } jumped in with { $card }.
}
forgot = { $player ->
    [you] You forgot UNO and drew { $count }.
   *[other] { $player } forgot UNO and drew { $count }.
}
drew-nothing = { $player ->
    [you] You found no card to draw.
   *[other] { $player } found no card to draw.
}
drew-card = { $player ->
    [you] You drew { $card }.
   *[other] { $player } drew { $card }.
}
drew = { $player ->
    [you] You drew { uno-cards }.
   *[other] { $player } drew { uno-cards }.
}
passed = { $player ->
    [you] You passed.
   *[other] { $player } passed.
}
skipped = { $player ->
    [you] You missed a turn.
   *[other] { $player } missed a turn.
}
called = { $player ->
    [you] You called UNO!
   *[other] { $player } called UNO!
}
won-blocked = { $player ->
    [you] The round was stuck. You had the lowest hand.
   *[other] The round was stuck. { $player } had the lowest hand.
}
went-out = { $player ->
    [you] You went out.
   *[other] { $player } went out.
}
swapped = { $player ->
    [you] You swapped hands with { $other }.
   *[other] { $other ->
        [you] { $player } swapped hands with you.
       *[other] { $player } swapped hands with { $other }.
    }
}
challenged-bluff = { $player ->
    [you] You challenged { $other }: a bluff.
   *[other] { $other ->
        [you] { $player } challenged you: a bluff.
       *[other] { $player } challenged { $other }: a bluff.
    }
}
challenged-no-bluff = { $player ->
    [you] You challenged { $other }: no bluff.
   *[other] { $other ->
        [you] { $player } challenged you: no bluff.
       *[other] { $player } challenged { $other }: no bluff.
    }
}
played-several = { $player ->
    [you] You played { $count } at once, ending with { $card }.
   *[other] { $player } played { $count } at once, ending with { $card }.
}
took-place = { $player ->
    [you] You went out, in place { $place }.
   *[other] { $player } went out, in place { $place }.
}
was-out-first = { $player ->
    [you] The round is over. You went out first.
   *[other] The round is over. { $player } went out first.
}
