language = Idioma
own-name = Español
direction = ltr
first-weekday = monday
