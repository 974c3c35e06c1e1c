give-seat = Darle el asiento de { $holder }
remove = Sacar
remove-named = Sacar a { $name }
remove-title = ¿Sacar a { $name }?
remove-cost = Perderá su asiento y sus victorias. Bloquea la sala para que no pueda volver.
let-them-stay = Que se quede
give-board = Darle un tablero
settings-for = Ajustes de { $name }
name = Nombre
rename = Cambiar
like-everyone = Como todos
make-host = Hacer anfitrión

make-up-names = Dar a todos un nombre inventado
let-them-type = Dejar que los nuevos escriban su nombre
make-up-title = ¿Inventar los nombres de todos?
make-up-cost = Se borran todos los nombres escritos, también de los resultados. A los nuevos no se les pide ninguno.
keep-names = Mantener nombres
make-them-up = Inventarlos
made-up-names = Nutria, Halcón, Delfín, Koala, Tigre, Cometa, Fénix, Gacela, Lince, Arce, Águila, Jaguar, Coral, Colibrí, Meteoro, Cebra, Cedro, Quetzal, Guepardo, Arcoíris, Flamenco, Cohete, Zafiro, Loto, Pantera, Glaciar, Cisne, Bambú, Océano, Trueno, Cóndor, Saturno, Luciérnaga, Girasol, Roble, Volcán, Puma, Galaxia, Estrella, Brisa

screens = Pantallas grandes
open-a-screen = Abrir una pantalla grande
screen-address = O escribe esto en un televisor:
screen-number = Pantalla { $number }
this-screen = Esta
remove-screen-cost = Dejará de mostrar esta sala. Bloquea la sala para que no pueda volver.
keep-it = Que se quede
