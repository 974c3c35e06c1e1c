description = Mémo, Simon et UNO pour les enfants qui ne lisent pas encore, avec un autocollant à chaque victoire.
games = Jeux
match-title = Mémo des petits
match-description = Trouve les paires parmi quelques grands animaux, sans chrono.
simon-title = Simon des petits
simon-description = Un Simon tout en douceur, avec trois cœurs.
uno-title = UNO des petits
uno-description = Un UNO à cinq cartes, avec juste des chiffres et des couleurs.
well-done = Bravo !
good-try = Bien essayé !
cards = Jouer avec { $count } cartes
up-to = Jouer jusqu’à { $count }
sequences = { $done } sur { $goal }
hearts = { $count ->
    [one] { $count } cœur
   *[other] { $count } cœurs
}
stickers = Autocollants
stickers-description = Un autocollant pour chaque partie gagnée.
new-sticker = Nouvel autocollant : { $animal }
sticker-count = { $count ->
    [one] { $count } autocollant
   *[other] { $count } autocollants
}
with-a-grown-up = Avec un adulte
one-of-two = { $child ->
    [true] Enfant : { $has }
   *[false] Adulte : { $has }
}
child = Enfant
grown-up = Adulte
