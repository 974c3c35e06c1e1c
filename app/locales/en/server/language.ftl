### The choice of language.

# For the site’s owner, so it stays in English.
name-in-english = English
# The folder of `public/fonts/` that has this language’s letters: latin, arabic or devanagari. Otherwise none.
fonts = none

## These two are shown on pages in other languages, to someone whose browser asks for this one. Keep them short.

offer = Play in English
decline = No, thanks

## In the picker

model-translated = The languages other than English are model-translated. No native speaker has checked them.
suggest-a-correction = Suggest a correction
needs-a-connection = That language isn’t on this device yet. Try again when you are online.
change-loses-progress = This browser can’t store your game or your results, so a change of language loses them.
change-anyway = Change anyway
