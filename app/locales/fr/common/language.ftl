language = Langue
own-name = Français
direction = ltr
first-weekday = monday
