backup-hint = Tus partidas, resultados y ajustes solo están en este dispositivo. Expórtalos para tenerlos a salvo o llevarlos a otro.
export = Exportar
import = Importar
erase = Borrar
cancel = Cancelar
import-title = ¿Importar esta copia?
look-again = Mientras tanto se jugó en otra pestaña. Vuelve a revisarlo.
erase-title = ¿Borrar todo?
erase-cost = Tus partidas guardadas, mazos, fotos, resultados, rachas, ajustes y comentarios sin enviar se borrarán de este dispositivo para siempre.
keep-my-data = Conservar datos
erase-everything = Borrar todo
erased = Se borró todo.
exported = Se exportó como «{ $file }».

nothing-has-changed = No ha cambiado nada.

changes = Cambios
nothing-to-add = No tiene nada que añadir.
will-replace = Se reemplazará:
will-add = Se añadirá:
will-keep = Este dispositivo conserva lo suyo:
this-devices = La del dispositivo
the-files = La del archivo
clash = { $game }: ¿con qué partida quieres seguir?
own-is-daily = La partida de este dispositivo es tu intento del día. Si eliges la del archivo, termina con los puntos que llevas.
files-is-daily = La partida del archivo es tu intento del día. Si no la eliges, en este dispositivo solo podrás practicar ese reto.

preferences = Preferencias
feedback-draft = Un borrador de comentario
no-room-for-feedback = Comentarios pendientes: no caben todos los del archivo
waiting-feedback = Comentarios pendientes de envío
unreadable-data = Datos ilegibles ({ $key })
game-options = { $game }: opciones
game-challenge = { $game }: un desafío
result-of-files-game = { $game }: el resultado de la partida que el archivo tiene en curso
game-under-way = { $game }: una partida en curso
finished-in-file = { $game }: la partida en curso, por su resultado en el archivo
untouched-deal = { $game }: un reparto en el que aún no has jugado
own-game-under-way = { $game }: la partida en curso de este dispositivo
newer-records = { $game }: resultados más recientes
games = { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}
dailies = { $days ->
    [one] { $days } reto diario
   *[other] { $days } retos diarios
}
added-games = { $game }: { games }
added-dailies = { $game }: { dailies }
added-both = { $game }: { games } y { dailies }
daily-replaced = { $game }: el resultado del reto del { $date } ({ $own }), por el del archivo ({ $standing })
daily-kept = { $game }: el resultado del reto del { $date } ({ $standing })
no-result-yet = en curso
last-result = { $game }: el último resultado
online-results = Resultados de partidas en línea
stickers = Los stickers de los peques
added-deck = { $titled ->
    [true] El mazo «{ $title }»
   *[false] Un mazo sin título
}
deck-records = Mazos: resultados
deck-practice = Mazos: las parejas falladas
deck-options = Mazos: opciones
decks-not-exported = No se pudieron leer los mazos guardados en este navegador, así que no están en el archivo.
