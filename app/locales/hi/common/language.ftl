language = भाषा
own-name = हिन्दी
direction = ltr
first-weekday = sunday
