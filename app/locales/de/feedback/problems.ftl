empty = { $field ->
    [name] Bitte gib deinen Namen ein.
    [email] Bitte gib deine E-Mail-Adresse ein.
   *[message] Bitte gib deine Nachricht ein.
}
too-long = { $field ->
    [name] Dein Name hat { $length } Zeichen. Erlaubt sind höchstens { $limit }.
    [email] Deine E-Mail-Adresse hat { $length } Zeichen. Erlaubt sind höchstens { $limit }.
   *[message] Deine Nachricht hat { $length } Zeichen. Erlaubt sind höchstens { $limit }.
}
not-an-address = Das ist wohl keine E-Mail-Adresse. Sie sollte so aussehen: name@example.com.
refused-too-many = Von deinem Anschluss kamen zu viele Nachrichten. Versuch es in { $minutes }{"\u00A0"}Min. noch mal.
refused-invalid = Bitte sieh dir einige Felder noch mal an.
refused-malformed = Die Anfrage war kein URL-kodiertes Formular in UTF-8.
refused-too-large = Sie war größer als die erlaubten 128{"\u00A0"}KiB. Geh zurück und kürze sie.
refused-honeypot = Ein verstecktes Feld wurde ausgefüllt, wie es Spam-Programme tun. Schalte das automatische Ausfüllen ab und versuch es noch mal.
refused-foreign-origin = Sie wurde von einer fremden Website aus gesendet.
refused-outbox-full = Das Postfach der Seite ist voll. Bitte versuch es später noch mal.
refused-not-stored = Der Server konnte sie nicht speichern. Bitte versuch es später noch mal.
refused-unreachable = Der Server war nicht erreichbar. Prüf deine Verbindung.
refused-timed-out = Der Server hat zu lange gebraucht. Versuch es ruhig noch mal, sie kommt nicht doppelt an.
refused-no-mailbox = Für diese Seite ist noch kein Postfach eingerichtet, darum nimmt sie keine Nachrichten an.
