### Facts about this language that every page needs. Only the first two are words to translate.

language = Language
# The language’s name in itself.
own-name = English
# ltr, or rtl for a language that is written from right to left.
direction = ltr
# With which the calendar’s weeks begin: monday, saturday or sunday.
first-weekday = monday
