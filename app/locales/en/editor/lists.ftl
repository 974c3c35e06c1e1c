### Reading a list into a deck. $file is a file’s name.

from-a-list = From a list
paste-pairs = Paste pairs
paste-example = dog - perro{"\u000A"}7 × 8 = 56
paste-hint = One pair on each line: typed, or from a spreadsheet, Quizlet or Anki. Single words make like pairs.
open-a-list = Open a list
add-pairs = Add pairs
reading = Reading the file…
sheet = Sheet
added = { $count ->
    [one] { $count } pair has been added.
   *[other] { $count } pairs have been added.
}
left-in-the-box = { $count ->
    [one] { $count } line couldn’t be used, and is still in the box.
   *[other] { $count } lines couldn’t be used, and are still in the box.
}
paste-too-large = That is more than 1 MB of text. A deck has at most 200 pairs, so paste just a part.
one-list-at-a-time = Lists are read one at a time. Not yet read: { $files }.
list-empty = “{ $file }” is empty.
list-too-large = “{ $file }” is too large. A list can have 1 MB of text, in a file of up to 10 MB.
list-damaged = “{ $file }” is cut off or damaged.
list-other-kind = “{ $file }” isn’t a kind of file that Parlour reads. Save it as .xlsx or CSV, or copy its list and paste it here.
list-is-a-deck = “{ $file }” is a deck file. Open it from the list of decks.

## What was understood. $text is the start of a line.

understood = { $count ->
    [one] { $count } pair found
   *[other] { $count } pairs found
}
and-more = …and { $count } more.
line-title = Line { $number }, “{ $text }”, is taken for a title.
line-heading = Line { $number }, “{ $text }”, is taken for headings.
line-above = Line { $number }, “{ $text }”, is above the list, and is left out.
line-one-side = Line { $number }, “{ $text }”, has text for only one side.
line-too-long = Line { $number }, “{ $text }”, has a side of more than { $most } characters.
line-no-room = { deck-full } From line { $number } on, that leaves out { $count }.
line-guessed = Line { $number } is taken for “{ $first }” and “{ $second }”.

## Having it read otherwise

read-otherwise = Change how it is read
is-ambiguous = It could be read another way
between-sides = Between the sides
between-pairs = Between pairs, if not a new line
own-separator = Your separator
tab = Tab
comma = Comma
semicolon = Semicolon
equals = Equals sign
dash = Dash
colon = Colon
nothing = Nothing: single words
other = Something else
first-side = First side
second-side = Second side
column = Column { $number }: { $example }
has-heading = The first row is headings
# Not a translation, but the words that people put above a list’s columns in this language, with | between them.
headings-everywhere = word|term|definition|translation|meaning|question|answer|front|back|side|card|column|sum|problem|result|total|prompt|response|clue|match|left side|right side|first side|second side|vocabulary|phrase|singular|plural|country|capital|name|description|opposite|synonym|antonym|symbol|element
like-pairs = Nothing divides these lines, so each is paired with itself.
