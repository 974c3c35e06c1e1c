give-seat = Für { $holder } einwechseln
remove = Entfernen
remove-named = { $name } entfernen
remove-title = { $name } entfernen?
remove-cost = Die Person verliert ihren Platz und ihre Siege. Sperr den Raum, damit sie sicher draußen bleibt.
let-them-stay = Nicht entfernen
give-board = Ein Brett geben
settings-for = Optionen für { $name }
name = Name
rename = Ändern
like-everyone = Wie alle
make-host = Zum Host machen

make-up-names = Allen einen Fantasienamen geben
let-them-type = Neue ihren Namen eingeben lassen
make-up-title = Fantasienamen für alle?
make-up-cost = Alle eingegebenen Namen werden gelöscht, auch aus den Ergebnissen. Neue werden nicht danach gefragt.
keep-names = Namen behalten
make-them-up = Fantasienamen geben
made-up-names = Otter, Falke, Delfin, Koala, Tiger, Komet, Pinguin, Gazelle, Luchs, Ahorn, Adler, Jaguar, Koralle, Kolibri, Meteor, Zebra, Zeder, Igel, Gepard, Regenbogen, Flamingo, Rakete, Saphir, Lotus, Panther, Gletscher, Schwan, Bambus, Eichhörnchen, Donner, Seepferdchen, Saturn, Libelle, Mango, Phönix, Vulkan, Rentier, Galaxie, Seestern, Brise

screens = Große Bildschirme
open-a-screen = Großen Bildschirm öffnen
screen-address = Oder gib das am Fernseher ein:
screen-number = Bildschirm { $number }
this-screen = Dieser
remove-screen-cost = Er zeigt diesen Raum nicht mehr. Sperr den Raum, damit er sicher draußen bleibt.
keep-it = Behalten
