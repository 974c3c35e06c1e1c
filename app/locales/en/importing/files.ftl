### What became of a backup or a deck file that was picked. $file is its name.

imported = Imported “{ $file }”.
too-large = “{ $file }” wasn’t imported: it is larger than 100 MB.
empty = “{ $file }” wasn’t imported: it is empty.
foreign = “{ $file }” wasn’t imported: it isn’t a Parlour backup or deck file.
damaged = “{ $file }” wasn’t imported: it is cut off or damaged, at line { $line }.
newer = “{ $file }” wasn’t imported: it comes from a newer release of Parlour.
damaged-value = “{ $file }” wasn’t imported: its “{ $key }” is damaged.
unreadable = “{ $file }” wasn’t imported: it couldn’t be read.
no-room = “{ $file }” wasn’t imported: this browser has no room for it.
too-many = “{ $file }” wasn’t imported: a device keeps at most { $decks } decks and { $photos } photos.
