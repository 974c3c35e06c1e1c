title = Großer Bildschirm
scan-to-join = Scannen und mitspielen
join-at = Mitspielen auf
people = { $count ->
    [0] Noch niemand
    [one] { $count } Person
   *[other] { $count } Personen
}
choose-the-game = Spiel wählen
done = Fertig
press-for-sound = Für Ton eine Taste drücken
