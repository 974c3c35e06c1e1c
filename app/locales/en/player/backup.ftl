### Exporting, importing and erasing. $file is a file’s name.

backup-hint = Your games, records and settings are on this device only. Export them to keep them safe, or to take them to another.
export = Export
import = Import
erase = Erase
cancel = Cancel
import-title = Import this backup?
look-again = Another tab has played meanwhile, so look again.
erase-title = Erase everything?
erase-cost = Your saved games, decks, photos, records, streaks, settings and unsent feedback will leave this device for good.
keep-my-data = Keep my data
erase-everything = Erase everything
erased = Everything has been erased.
exported = Exported as “{ $file }”.

nothing-has-changed = Nothing has changed.

## What an import would do

changes = Changes
nothing-to-add = It has nothing to add.
will-replace = It will replace:
will-add = It will add:
will-keep = This device keeps its own:
this-devices = This device’s
the-files = The file’s
clash = { $game }: which game do you want to go on with?
own-is-daily = This device’s game is your daily attempt. Choosing the file’s ends it at the score so far.
files-is-daily = The file’s game is your daily attempt. If you don’t choose it, you can only practise that deal on this device.

## The items of those lists

preferences = Preferences
feedback-draft = A draft of feedback
no-room-for-feedback = Feedback that is waiting: there is no room for all of the file’s
waiting-feedback = Feedback that is waiting to be sent
unreadable-data = Unreadable data ({ $key })
game-options = { $game }: options
game-challenge = { $game }: a challenge
result-of-files-game = { $game }: the result of the game that the file has under way
game-under-way = { $game }: a game under way
finished-in-file = { $game }: the game under way, with its result from the file
untouched-deal = { $game }: a deal in which you have made no move
own-game-under-way = { $game }: this device’s game under way
newer-records = { $game }: newer records
games = { $games ->
    [one] { $games } game
   *[other] { $games } games
}
dailies = { $days ->
    [one] { $days } daily deal
   *[other] { $days } daily deals
}
added-games = { $game }: { games }
added-dailies = { $game }: { dailies }
added-both = { $game }: { games } and { dailies }
# $own and $standing are results as labels.
daily-replaced = { $game }: the daily result for { $date } ({ $own }), with the file’s ({ $standing })
daily-kept = { $game }: the daily result for { $date } ({ $standing })
no-result-yet = under way
last-result = { $game }: the last result
online-results = Results of online games
stickers = The little ones’ stickers
added-deck = { $titled ->
    [true] The deck “{ $title }”
   *[false] A deck with no title
}
deck-records = Decks: records
deck-practice = Decks: the pairs that were missed
deck-options = Decks: options
decks-not-exported = This browser’s stored decks couldn’t be read, so any that it has are not in the file.
