unsupported = Este navegador es demasiado antiguo para los juegos o tiene WebAssembly desactivado. Necesitas Safari 16.4, Chrome 111, Firefox 121 o posterior. Las reglas y el formulario de comentarios sí funcionan.
load-failure = Parlour no terminó de cargar. Revisa tu conexión.
later = Luego
reload = Recargar
updates = Actualizaciones
update-ready = Hay una versión nueva.
update = Actualizar
