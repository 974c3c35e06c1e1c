language = Sprache
own-name = Deutsch
direction = ltr
first-weekday = monday
