all-games = Ver juegos
continue-game = Continuar
options = Opciones
replace-title = ¿Reemplazar tu partida guardada?
replace-cost = Tienes una partida en curso. Si empiezas otra, la abandonas.
keep-it = Conservarla
start-the-new-game = Empezar la nueva
pause = Pausa
paused = En pausa
resume = Seguir
restart = Reiniciar
restart-title = ¿Reiniciar la partida?
restart-cost = Esta partida se perderá y se repartirán otras cartas.
restart-daily-cost = Este es tu intento del día. Si reinicias, termina con los puntos que llevas y se reparten otras cartas.
keep-playing = Seguir jugando

menu = Menú
score = Puntos
players = Jugadores

new-game = Nueva partida
unreadable-save-title = No se pudo abrir tu partida guardada
save-is-damaged = Está dañada. No se borró: quedó guardada aparte.
save-is-newer = Es de una versión más reciente de Parlour y se conserva para esa versión. Si empiezas otra aquí, no se guardará.
which-deal-title = ¿Qué reparto quieres?
which-deal-text = Este enlace termina en un signo de puntuación, que quizá sea de la frase en la que venía.
deal-seed = Reparto «{ $seed }»
under-way-title = Tienes una partida en curso
under-way-text = Si empiezas esta, perderás la anterior.
challenge-title = Tu desafío te espera
play-the-challenge = Aceptar el desafío
skip-the-challenge = Dejarlo y jugar otra partida
other-tab-title = Hay una partida más reciente en otra pestaña
other-tab-text = Solo se puede conservar una.
use-the-newer-game = Usar la más reciente
keep-this-game = Conservar esta
ended-title = Esta partida ya terminó
ended-text = Se terminó o se reemplazó en otra pestaña.
needs-javascript-html = <p class="notice">Los juegos necesitan JavaScript. Las reglas y el formulario de comentarios funcionan sin él.</p>

bad-link-title = Este enlace no funciona
bad-link-cost = Una partida nueva reemplaza la que tienes guardada.
bad-link-choice = Su «{ $name }» debe ser uno de estos valores: { $choices }.
bad-link-beat = Su «beat» debe ser un número entero.
bad-link-check = Le falta una parte o se modificó. Pídelo otra vez.
bad-link-seed = Tiene una marca que superar, pero le falta el «seed» del reparto.
