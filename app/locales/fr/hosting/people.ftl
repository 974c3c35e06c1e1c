give-seat = Lui donner la place de { $holder }
remove = Exclure
remove-named = Exclure { $name }
remove-title = Exclure { $name } ?
remove-cost = Cette personne perd sa place et ses victoires. Verrouille le salon pour l’empêcher de revenir.
let-them-stay = Ne pas exclure
give-board = Lui donner un plateau
settings-for = Réglages pour { $name }
name = Nom
rename = Renommer
like-everyone = Par défaut
make-host = Nommer hôte

make-up-names = Donner à tous un nom inventé
let-them-type = Laisser les nouveaux écrire leur nom
make-up-title = Inventer le nom de chacun ?
make-up-cost = Tous les noms saisis sont effacés, même des résultats. Les nouveaux n’ont pas à en donner.
keep-names = Garder les noms
make-them-up = Les inventer
made-up-names = Loutre, Phénix, Dauphin, Koala, Tigre, Comète, Océan, Saphir, Lynx, Érable, Aigle, Jaguar, Corail, Colibri, Météore, Hirondelle, Cèdre, Mésange, Guépard, Arc-en-ciel, Flamant, Fusée, Éclair, Séquoia, Panthère, Glacier, Cygne, Cristal, Écureuil, Tonnerre, Hippocampe, Saturne, Luciole, Mangue, Héron, Volcan, Puma, Galaxie, Étoile, Brise

screens = Grands écrans
open-a-screen = Ouvrir un grand écran
screen-address = Ou tape ceci sur une télé :
screen-number = Écran { $number }
this-screen = Celui-ci
remove-screen-cost = Il n’affichera plus ce salon. Verrouille le salon pour l’empêcher de revenir.
keep-it = Le garder
