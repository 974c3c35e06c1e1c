backup-hint = Deine Spiele, Ergebnisse und Optionen liegen nur auf diesem Gerät. Exportiere sie, um sie zu sichern oder auf ein anderes mitzunehmen.
export = Export
import = Import
erase = Löschen
cancel = Abbrechen
import-title = Diese Sicherung importieren?
look-again = Inzwischen wurde in einem anderen Tab gespielt. Sieh noch mal nach.
erase-title = Alles löschen?
erase-cost = Deine Spielstände, Kartensets, Fotos, Ergebnisse, Serien, Optionen und ungesendetes Feedback verschwinden für immer von diesem Gerät.
keep-my-data = Daten behalten
erase-everything = Alles löschen
erased = Alles wurde gelöscht.
exported = Als „{ $file }“ exportiert.
nothing-has-changed = Es wurde nichts geändert.
changes = Änderungen
nothing-to-add = Sie enthält nichts Neues.
will-replace = Ersetzt wird:
will-add = Dazu kommt:
will-keep = Dieses Gerät behält:
this-devices = Vom Gerät
the-files = Aus der Datei
clash = { $game }: Welches Spiel willst du fortsetzen?
own-is-daily = Das Spiel auf diesem Gerät ist dein Versuch für die Tagespartie. Wählst du das aus der Datei, endet er beim jetzigen Stand.
files-is-daily = Das Spiel aus der Datei ist dein Versuch für die Tagespartie. Wählst du es nicht, kannst du diese Partie auf diesem Gerät nur üben.
preferences = Optionen
feedback-draft = Ein Feedback-Entwurf
no-room-for-feedback = Wartendes Feedback: Nicht alles aus der Datei hat Platz
waiting-feedback = Feedback, das aufs Senden wartet
unreadable-data = Unlesbare Daten ({ $key })
game-options = { $game }: Anpassungen
game-challenge = { $game }: ein Duell
result-of-files-game = { $game }: das Ergebnis des Spiels, das in der Datei noch läuft
game-under-way = { $game }: ein laufendes Spiel
finished-in-file = { $game }: das laufende Spiel, durch sein Ergebnis aus der Datei
untouched-deal = { $game }: eine Partie, in der du noch keinen Zug gemacht hast
own-game-under-way = { $game }: das laufende Spiel auf diesem Gerät
newer-records = { $game }: neuere Ergebnisse
games = { $games ->
    [one] { $games } Spiel
   *[other] { $games } Spiele
}
dailies = { $days ->
    [one] { $days } Tagespartie
   *[other] { $days } Tagespartien
}
added-games = { $game }: { games }
added-dailies = { $game }: { dailies }
added-both = { $game }: { games } und { dailies }
daily-replaced = { $game }: das Tagesergebnis vom { $date } ({ $own }), durch das aus der Datei ({ $standing })
daily-kept = { $game }: das Tagesergebnis vom { $date } ({ $standing })
no-result-yet = läuft noch
last-result = { $game }: das letzte Ergebnis
online-results = Ergebnisse von Online-Spielen
stickers = Die Sticker der Kinder
added-deck = { $titled ->
    [true] Das Kartenset „{ $title }“
   *[false] Ein Kartenset ohne Titel
}
deck-records = Kartensets: Ergebnisse
deck-practice = Kartensets: die verfehlten Paare
deck-options = Kartensets: Optionen
decks-not-exported = Die Kartensets in diesem Browser ließen sich nicht lesen und fehlen deshalb in der Datei.
