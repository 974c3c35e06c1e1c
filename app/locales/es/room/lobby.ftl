invite-friends = Invitar amigos
invitation = ¡Ven a jugar conmigo!
qr-code = Código QR del enlace de la sala
only-this-device = Este enlace solo funciona en este dispositivo
how-friends-reach-it = Para tus amigos en tu wifi, inicia Parlour como se ve abajo. Así el enlace funcionará en sus teléfonos.
game-and-way = { $game }: { $way }
turns = Turnos
race = Carrera
last-one-standing = Supervivencia
about-uno = De 2 a 10 asientos. Quédate sin cartas antes que nadie.
about-turns = De 2 a 4 jugadores, un tablero. Gana quien haga más parejas.
about-race = De 2 a 40 jugadores, cada cual con su tablero. Encuentra todas las parejas.
about-last-one-standing = De 2 a 40 jugadores, una secuencia. Si fallas, quedas fuera.
about-add-one = De 2 a 4 jugadores. Repite la secuencia y añade un botón.
bots-level = Nivel de los bots
pad-count = { $count } botones
time-for-a-turn = Tiempo por turno
seconds = { $seconds } s
no-clock = Sin límite
option-is = { $option }: { $value }
mute-reactions = Silenciar reacciones
start-game = Empezar
waiting-for-host = Esperando a que { $name } empiece.
host-is-away = { $name } no está. Pronto otra persona será anfitrión.
ended-by = { $name } terminó la partida, así que nadie ganó.
abandoned = La partida terminó porque todos sus jugadores estaban ausentes.
too-few-players = Hacen falta dos jugadores.
table-full = No quedan asientos.

is-you = Tú
is-host = Anfitrión
is-away = Ausente
is-watching = Mirando
is-bot = Bot
wants-rematch = Revancha
win-count = { $count ->
    [one] { $count } victoria
   *[other] { $count } victorias
}
has-joined = Llegó { $name }.
is-gone = { $name } ya no está.
you-are-host = Ahora la sala es tuya.
takes-over = { $name } ocupa el lugar de { $holder }.

menu-title = Sala
game-goes-on = La partida sigue mientras ves este menú.
leave = Salir
leave-title = ¿Salir de la sala?
leave-cost = Perderás tu asiento y tus victorias en ella.
stay = Quedarme
leave-the-room = Salir de la sala
screen-leave-cost = Esta pantalla dejará de mostrarla.
only-watch = Solo mirar las próximas partidas
hand-only = Ver solo mi mano, en grande
you-are-called = Aquí te llamas { $name }.

waiting-for-screen = La partida se inicia desde la pantalla grande.
screen-is-away = La pantalla grande se desconectó. Pronto habrá otro anfitrión.
ended-on-screen = El anfitrión terminó la partida, así que nadie ganó.
plays-with = con { $name }
