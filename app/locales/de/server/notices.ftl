unsupported = Dieser Browser ist zu alt für die Spiele, oder WebAssembly ist ausgeschaltet. Sie brauchen Safari 16.4, Chrome 111, Firefox 121 oder neuer. Die Regeln und das Feedback-Formular gehen trotzdem.
load-failure = Parlour wurde nicht ganz geladen. Prüf deine Verbindung.
later = Später
reload = Neu laden
updates = Updates
update-ready = Eine neue Version ist da.
update = Update
