reconnecting = Verbinde neu{"\u00A0"}…
connected-again = Wieder verbunden.
not-sent = Nicht gesendet. Verbinde neu{"\u00A0"}…
watching = Du schaust bis zum nächsten Spiel zu.
too-late = Knapp! Das kam einen Tick zu spät.
pad-lost = Dieser Druck hat nicht gezählt.
too-fast = Eine Reaktion nach der anderen.
not-your-turn = Du bist nicht dran.
not-saved = Der Server kann gerade keine Züge speichern. Das Spiel wartet.
seconds-left = { $seconds ->
    [one] Noch { $seconds } Sekunde.
   *[other] Noch { $seconds } Sekunden.
}
your-turn-title = Du bist dran! { $title }
i-am-back = Bin zurück
you-are-stood-in = { $bot ->
    [true] Ein Bot spielt für dich.
   *[false] Du wirst übersprungen.
}
is-stood-in = { $bot ->
    [true] Ein Bot spielt für { $name }.
   *[false] { $name } wird übersprungen.
}
get-ready = Achtung{"\u00A0"}…
watching-player = { $out ->
    [true] Du bist raus. Es spielt { $name }
   *[false] Du schaust { $name } zu
}
waiting-for-the-others = Warte auf die anderen{"\u00A0"}…
repeat-on-phones = Level { $level } · Jetzt ihr, auf euren Handys
waiting-for = Warte auf { $names }.
waiting-for-return = Warte auf die Rückkehr von { $names }.
waiting-for-you = Wir warten auf dich.
time-left-to-wait = Restliche Wartezeit
racer-progress = { $state ->
    [out] { $done }, ausgeschieden
    [away] { $done } von { $of }, abwesend
   *[playing] { $done } von { $of }
}
react = Reaktion
reacted = { $name }: { $reaction }
well-played = Gut gespielt!
laugh = Haha!
wow = Wow!
oops = Hoppla!
love = Klasse!
good-game = Gutes Spiel!
result = Ergebnis
wins = { $player ->
    [you] Du gewinnst!
   *[other] { $player } gewinnt!
}
tie = Gleichstand: { $names }
nobody-wins = Keiner gewinnt
cut-short = Das Spiel hat seine Höchstzahl an Zügen erreicht. Wer vorn lag, gewinnt.
tally = Siege in diesem Raum
tally-without-wins = In diesem Raum
rematch = Revanche
too-few-for-rematch = Nur du bist noch da. Einladen geht unter „{ another-game }“.
another-game = Anderes Spiel
tie-of-many = Gleichstand zwischen { $count } Spielern
ended-early = Der Host hat das Spiel beendet. Wer vorn lag, gewinnt.
join-in = Nächstes Mal mitspielen

only-watching = Du schaust zu.
waiting-for-many = Warte auf { $count } Spieler.
paused-for-all = Das Spiel wartet, bis der Host weitermacht.
paused-by-you = Das Spiel wartet für alle, bis du weitermachst.
go = Los!

standings = Rangliste
join-this-race = Bei diesem Rennen mitmachen
finished = Fertig: { $count } von { $all }
still-in = Noch dabei: { $count } von { $all }
own-place = Platz { $place } von { $all }
reached-level = Level { $level }
race-time = { $clock },{ $tenths }
par = Ideal für dein Brett: { moves }
win-together = { $name } und { $partner } gewinnen!
