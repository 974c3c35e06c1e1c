name-in-english = Spanish
fonts = latin

offer = Jugar en español
decline = No, gracias

model-translated = Un modelo de IA hizo las traducciones a todos los idiomas distintos del inglés. Ningún hablante nativo las ha revisado.
suggest-a-correction = Sugerir una corrección
needs-a-connection = Ese idioma aún no está en este dispositivo. Inténtalo de nuevo cuando tengas conexión.
change-loses-progress = Este navegador no puede guardar tu partida ni tus resultados, así que se perderán al cambiar de idioma.
change-anyway = Cambiar de todos modos
