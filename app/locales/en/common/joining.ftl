### What goes between things in a row. A longer row is built up pair by pair.

# For things in an order, as in “Red, Green, Red”. Rows with “and” and “or” come from Unicode’s data.
list = { $first }, { $second }
sentences = { $first } { $second }
side-by-side = { $first } · { $second }
# A status line, as a screen reader is given it among sentences.
caption-read-out = { $caption }.
