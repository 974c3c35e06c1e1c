name-in-english = German
fonts = latin
offer = Auf Deutsch spielen
decline = Nein, danke
model-translated = Alle Sprachen außer Englisch hat ein KI-Modell übersetzt. Kein Muttersprachler hat sie geprüft.
suggest-a-correction = Korrektur vorschlagen
needs-a-connection = Diese Sprache ist noch nicht auf dem Gerät. Versuch es noch mal, wenn du online bist.
