### Passing a deck on.

pass-it-on = Pass this deck on
link-hint = The whole deck is in the link, and no server stores it. After a change, send a new link.
link = Link
copy-link = Copy link
qr-code = QR code of the deck’s link
no-qr-code = This deck is too large for a QR code.
long-link = Some apps cut a link this long. A file is safer.
embed = Put it in a web page
embed-code = HTML to embed
copy-code = Copy HTML
photos-by-file = Photos never go into a link, so this deck is passed on as a file.
save-file = Save as a file
file-hint = Whoever gets the file opens it from their list of decks.
