### What only the host can do about people and screens.

give-seat = Give them { $holder }’s seat
remove = Remove
remove-named = Remove { $name }
remove-title = Remove { $name }?
remove-cost = They lose their seat and their wins. Lock the room to be sure that they stay out.
let-them-stay = Let them stay
give-board = Give them a board
settings-for = Settings for { $name }
name = Name
rename = Rename
# One person’s time for a turn, beside “60 s” and “No limit”.
like-everyone = Same as all
make-host = Make host

## Made-up names

make-up-names = Give everyone a made-up name
let-them-type = Let newcomers type their names
make-up-title = Make up everyone’s names?
make-up-cost = Every name that was typed is erased, from the results too. Newcomers aren’t asked for one.
keep-names = Keep the names
make-them-up = Make them up
# Forty different ones, with a plain comma between them. No child should mind any, so choose your language’s own.
made-up-names = Otter, Falcon, Dolphin, Koala, Tiger, Comet, Ocean, Gazelle, Lynx, Maple, Eagle, Jaguar, Coral, Sapphire, Meteor, Zebra, Cedar, Phoenix, Cheetah, Rainbow, Flamingo, Rocket, Condor, Lotus, Panther, Glacier, Swan, Bamboo, Squirrel, Thunder, Seahorse, Saturn, Firefly, Mango, Heron, Volcano, Reindeer, Galaxy, Starfish, Breeze

## Big screens

screens = Big screens
open-a-screen = Open a big screen
# The address follows.
screen-address = Or type this on a television:
screen-number = Screen { $number }
this-screen = This one
remove-screen-cost = It stops showing this room. Lock the room to be sure that it stays out.
keep-it = Keep it
