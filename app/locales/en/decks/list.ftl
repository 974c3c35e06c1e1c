### The list of decks.

new-deck = New deck
open-deck-file = Open a deck file
no-deck-in-file = “{ $file }” has no deck in it. A backup is imported in Settings.
already-here = What “{ $file }” holds is here already.
played = { $count ->
    [one] played once
   *[other] played { $count } times
}
unfinished = unfinished
copy = Copy
copy-of = { $title } (copy)
copied = A copy has been made.
delete = Delete
deleted = “{ $title }” has been deleted.
undo = Undo
samples = Ready to play
table = Table
first-language = First language
second-language = Second language
shelf-full = A device keeps at most { $most } decks. Delete one first.
not-stored = This browser can’t store decks just now, so a new one lasts only for this visit.
some-unreadable = { $count ->
    [one] { $count } deck is damaged or from a newer release. It has been kept.
   *[other] { $count } decks are damaged or from a newer release. They have been kept.
}
description = { match-name } with your own words, sums or photos.
