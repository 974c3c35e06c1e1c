dealt = Erste Karte: { $card }.
reversed = Jetzt andersrum.
rotated = Alle geben ihre Karten weiter.
refilled = Die Ablage wird zum Stapel.
named = { $player ->
    [you] Du wählst { colour }.
   *[other] { $player } wählt { colour }.
}
played = { $player ->
    [you] Du legst { $card }.
   *[other] { $player } legt { $card }.
}
played-wild = { $player ->
    [you] Du legst { $card } und wählst { colour }.
   *[other] { $player } legt { $card } und wählt { colour }.
}
jumped-in = { $player ->
    [you] Du wirfst { $card } rein.
   *[other] { $player } wirft { $card } rein.
}
forgot = { $player ->
    [you] Du vergisst UNO und ziehst { $count }.
   *[other] { $player } vergisst UNO und zieht { $count }.
}
drew-nothing = { $player ->
    [you] Du kannst nichts mehr ziehen.
   *[other] { $player } kann nichts mehr ziehen.
}
drew-card = { $player ->
    [you] Du ziehst eine Karte: { $card }.
   *[other] { $player } zieht eine Karte: { $card }.
}
drew = { $player ->
    [you] Du ziehst { uno-cards }.
   *[other] { $player } zieht { uno-cards }.
}
passed = { $player ->
    [you] Du passt.
   *[other] { $player } passt.
}
skipped = { $player ->
    [you] Du setzt aus.
   *[other] { $player } setzt aus.
}
called = { $player ->
    [you] Du rufst UNO!
   *[other] { $player } ruft UNO!
}
won-blocked = { $player ->
    [you] Nichts geht mehr. Du hast die wenigsten Punkte.
   *[other] Nichts geht mehr. { $player } hat die wenigsten Punkte.
}
went-out = { $player ->
    [you] Du bist fertig.
   *[other] { $player } ist fertig.
}
swapped = { $player ->
    [you] Du tauschst Karten mit { $other }.
   *[other] { $other ->
        [you] { $player } tauscht Karten mit dir.
       *[other] { $player } tauscht Karten mit { $other }.
    }
}
challenged-bluff = { $player ->
    [you] Du zweifelst an: { $other } hat geblufft.
   *[other] { $other ->
        [you] { $player } zweifelt an: Du hast geblufft.
       *[other] { $player } zweifelt an: { $other } hat geblufft.
    }
}
challenged-no-bluff = { $player ->
    [you] Du zweifelst an: kein Bluff von { $other }.
   *[other] { $other ->
        [you] { $player } zweifelt an: kein Bluff von dir.
       *[other] { $player } zweifelt an: kein Bluff von { $other }.
    }
}
played-several = { $player ->
    [you] Du legst { $count } auf einmal, zuletzt { $card }.
   *[other] { $player } legt { $count } auf einmal, zuletzt { $card }.
}
took-place = { $player ->
    [you] Du bist fertig: Platz { $place }.
   *[other] { $player } ist fertig: Platz { $place }.
}
was-out-first = { $player ->
    [you] Die Runde ist aus. Du warst zuerst fertig.
   *[other] Die Runde ist aus. { $player } war zuerst fertig.
}
