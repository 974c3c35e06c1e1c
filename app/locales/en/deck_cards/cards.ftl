### A deck’s cards, wherever they are played. A pair has two sides, each on a card of its own.

face-down = { $second ->
    [true] Card { $number }, face down, blue back
   *[false] Card { $number }, face down, red back
}
photo = photo { $number }
read-aloud = Read the cards aloud
untitled = Untitled deck
most-missed = Missed most
# In turns, how often a pair was missed. In a race, by how many racers.
missed-by = { $turns ->
    [true] ×{ $count }
   *[false] { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
}

## Opening a deck

opening = Opening the deck…
not-opened = This deck can’t be opened
not-here = It isn’t on this device. If someone sent you this address, ask them for the link that Share gives.
unreadable = It is damaged, or comes from a newer release of Parlour. It has been kept, not erased.
too-few = It needs at least two finished pairs.
newer-link = It was made by a newer release of Parlour. Reload to update.
edit = Edit

## The samples’ titles

times-table = The { $table } times table
animals-in-two-languages = Animals in two languages
first-words = Pictures and words
