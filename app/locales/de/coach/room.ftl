round-begins-in-time = Die nächste Runde beginnt, wenn alle bereit sind oder diese Zeit um ist.
round-begins-when-ready = Die nächste Runde beginnt, wenn alle bereit sind.
play-has-gone-on = Im Raum wird weitergespielt. Schließ das hier, um zurückzukehren.
your-turn-in-the-room = Du bist im Raum dran. Schließ das hier, um zu spielen.
