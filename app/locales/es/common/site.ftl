parlour = Parlour
page-title = { $title } · { parlour }
copyright = © 2026 Parlour
report-a-bug = Reportar error
share-on = Compartir en { $site }
opens-in-new-tab = { $label } (se abre en otra pestaña)
not-kept = Este navegador no puede guardar nada, así que tu progreso se perderá.
set-aside = No se pudieron leer algunos datos. No se borraron: quedaron guardados aparte.
newer-data = Hay datos de una versión más reciente. Actualiza para guardar tu progreso.
feedback-sent = Tu comentario se envió. La referencia es { $reference }.

hub-title = Juegos para un rato libre
hub-description = Juegos gratis para todas las edades, sin registro y sin anuncios. Juega con el dedo, el ratón o el teclado.
hub-welcome = Toma asiento y elige un juego.
more = Más
friends = Amigos
play-with-friends = Jugar con amigos
daily = Retos
decks = Mazos
little-ones = Peques
todays-deals = Retos de hoy
streak-has-ended = Racha terminada
deals-done = { $done } de { $deals }
streak = { $days ->
    [one] Racha: { $days } día
   *[other] Racha: { $days } días
}
next-deal = Siguiente
todays-summary = Tu día
stats = Progreso
settings = Ajustes
install = Instalar
install-parlour = Instalar Parlour
practise = Practicar
play-named = Jugar a { $game }
continue-named = Continuar { $game }
practise-named = Practicar { $game }
options-for = Opciones de { $game }
install-afterwards = Esa copia empieza vacía: para llevarte tus resultados, expórtalos en Ajustes e impórtalos allí.
install-on-ios = En un iPhone o iPad, toca Compartir en Safari y luego Agregar a Inicio (o Añadir a pantalla de inicio). { install-afterwards }
install-on-mac = En Safari 17 o posterior, elige Archivo y luego Agregar al Dock (o Añadir al Dock). { install-afterwards }

page-not-found = Página no encontrada
not-found-description = No hay ninguna página en esta dirección.
not-found-text = Esa carta no está en nuestro mazo. Revisa la dirección o elige un juego.
daily-named = Reto diario de { $game }
