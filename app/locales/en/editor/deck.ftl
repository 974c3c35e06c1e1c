### The editor: a deck’s title, its pairs and its photos.

title = Edit a deck
deck-title = Title
add-a-pair = Add a pair
side-of = Pair { $number }, side { $side }
picture-for = Photo or picture for pair { $number }, side { $side }
remove = Remove pair { $number }
removed = Pair { $number } has been removed.
lacks-a-side = It won’t be dealt until it has both sides.
too-long = It won’t be dealt until each side has { $most } characters or fewer.
deck-full = A deck has at most { $most } pairs.
add-pairs-first = A deck needs at least { $fewest } finished pairs.
not-stored = This browser couldn’t store your latest changes. Save the deck as a file, under Share, before you leave.
no-language = None
language-hint = A side that has a language can be read aloud in a game, if the device has a voice for it.
two-backs = Give the two sides different backs

## Photos and pictures. $files is one name or several.

add-photos = Add photos
take-a-photo = Take a photo
choose-a-photo = Choose a photo
photos-stay = Photos never leave this device, except in a file that you save. Their place and date are removed.
photo-or-picture = A photo or a picture
pictures = Pictures
use-text = Use text instead
# These two are in empty fields, which have room for about 18 letters.
describe-the-photo = Describe the photo
same-or-a-word = Or type a word
photos-to-go = { $count ->
    [one] Adding the last photo…
   *[other] Adding photos: { $count } to go…
}
photos-left-out = { $count ->
    [one] You left before the last photo was added.
   *[other] You left before the last { $count } photos were added.
}
photo-unreadable = This browser can’t read { $files }: it is damaged, or isn’t a JPEG or a PNG.
photo-too-large = Not added: { $files }. A photo can be up to { $most } MB.
photo-deck-full = Not added: { $files }. { deck-full }
photo-device-full = Not added: { $files }. A device keeps at most { $most } photos.
needs-connection = The part of Parlour that reads { $files } couldn’t be fetched. Try again with a connection.
description = Make your own cards from a word list or photos.
