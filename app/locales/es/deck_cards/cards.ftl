face-down = { $second ->
    [true] Carta { $number }, boca abajo, reverso azul
   *[false] Carta { $number }, boca abajo, reverso rojo
}
photo = foto { $number }
read-aloud = Leer las cartas en voz alta
untitled = Mazo sin título
most-missed = Las más falladas
missed-by = { $turns ->
    [true] ×{ $count }
   *[false] { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
}

opening = Abriendo el mazo…
not-opened = No se puede abrir este mazo
not-here = No está en este dispositivo. Si alguien te envió esta dirección, pídele el enlace que da Compartir.
unreadable = Está dañado o viene de una versión más nueva de Parlour. Se conserva; no se borró.
too-few = Necesita al menos dos parejas completas.
newer-link = Se hizo con una versión más nueva de Parlour. Recarga para actualizar.
edit = Editar

times-table = La tabla del { $table }
animals-in-two-languages = Animales en dos idiomas
first-words = Dibujos y palabras
