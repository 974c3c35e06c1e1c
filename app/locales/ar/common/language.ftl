language = اللغة
own-name = العربية
direction = rtl
first-weekday = saturday
