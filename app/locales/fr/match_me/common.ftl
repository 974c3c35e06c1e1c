match-name = Mémo
match-tagline = Trouve toutes les paires avant la fin du chrono.
match-bad-link-time = Son paramètre « time » doit valoir de 10 à 600 secondes, ou « relaxed ».
match-easy = Facile
match-classic = Classique
match-hard = Corsé
match-expert = Expert
match-treasures = Trésors
match-snacks = Délices
match-animals = Animaux
match-relaxed = Détente
match-timed = { $seconds } s
match-party = { $count } joueurs
match-progress = { $found ->
    [one] { $category } · { $found } paire sur { $pairs } en { moves }
   *[other] { $category } · { $found } paires sur { $pairs } en { moves }
}
