language = Idioma
own-name = Português
direction = ltr
first-weekday = sunday
