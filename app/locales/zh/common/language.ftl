language = 语言
own-name = 简体中文
direction = ltr
first-weekday = monday
