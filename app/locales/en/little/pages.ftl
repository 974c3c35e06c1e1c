### The little ones’ pages. Most of it is only for a screen reader, or a grown-up who is watching.

description = Match Me, Simon Says and UNO for a child who can’t read yet, with a sticker for each win.
games = Games
match-title = Little Match Me
match-description = Find the pairs among a few large animals, with no clock.
simon-title = Little Simon Says
simon-description = A slow Simon Says, with three hearts.
uno-title = Little UNO
uno-description = UNO with five cards, numbers and colours only.
well-done = Well done!
good-try = Good try!
cards = Play with { $count } cards
up-to = Play up to { $count }
sequences = { $done } of { $goal }
hearts = { $count ->
    [one] { $count } heart
   *[other] { $count } hearts
}
stickers = Stickers
stickers-description = A sticker for each game that was won.
new-sticker = New sticker: { $animal }
sticker-count = { $count ->
    [one] { $count } sticker
   *[other] { $count } stickers
}
with-a-grown-up = With a grown-up
# $has is a number of cards or pairs.
one-of-two = { $child ->
    [true] Child: { $has }
   *[false] Grown-up: { $has }
}
child = Child
grown-up = Grown-up
