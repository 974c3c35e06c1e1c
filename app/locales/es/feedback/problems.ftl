empty = { $field ->
    [name] Escribe tu nombre.
    [email] Escribe tu dirección de correo.
   *[message] Escribe tu mensaje.
}
too-long = { $field ->
    [name] Tu nombre tiene { $length } caracteres. El máximo es { $limit }.
    [email] Tu dirección de correo tiene { $length } caracteres. El máximo es { $limit }.
   *[message] Tu mensaje tiene { $length } caracteres. El máximo es { $limit }.
}
not-an-address = Eso no parece una dirección de correo. Debe ser como nombre@example.com.

refused-too-many = Han llegado demasiados mensajes desde tu conexión. Inténtalo de nuevo en { $minutes } min.
refused-invalid = Hay campos que debes revisar.
refused-malformed = La solicitud no era un formulario con codificación URL en UTF-8.
refused-too-large = Superaba el límite de 128 KiB. Vuelve atrás y acórtalo.
refused-honeypot = Se rellenó un campo oculto, como hacen los programas de spam. Desactiva el autocompletado de formularios e inténtalo de nuevo.
refused-foreign-origin = Se envió desde una página de otro sitio.
refused-outbox-full = El buzón del sitio está lleno. Inténtalo más tarde.
refused-not-stored = El servidor no pudo guardarlo. Inténtalo más tarde.
refused-unreachable = No se pudo conectar con el servidor. Revisa tu conexión.
refused-timed-out = El servidor tardó demasiado en responder. Si lo intentas de nuevo, no se enviará dos veces.
refused-no-mailbox = Quien administra este sitio aún no configuró un buzón, así que no puede recibir mensajes.
