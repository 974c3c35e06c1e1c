reconnecting = Verbinde neu{"\u00A0"}…
watching = Du schaust bis zum nächsten Spiel zu.
too-late = Knapp! Das kam einen Tick zu spät.
not-your-turn = Du bist nicht dran.
not-saved = Der Server kann gerade keine Züge speichern. Das Spiel wartet.
seconds-left = { $seconds ->
    [one] Noch { $seconds } Sekunde.
   *[other] Noch { $seconds } Sekunden.
}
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
watching-player = Du schaust { $name } zu
waiting-for-the-others = Warte auf die anderen{"\u00A0"}…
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
tally = Siege in diesem Raum
rematch = Revanche
waiting-for-rematch = Es geht los, wenn alle bereit sind.
another-game = Anderes Spiel
