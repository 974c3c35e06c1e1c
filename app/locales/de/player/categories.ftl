simon-goal = { simon-arcade } bis { $goal }
simon-speed = { $speed ->
    [slow] Langsam
    [fast] Schnell
   *[normal] Normal
}
simon-untimed = Ohne Limit
simon-players = { $count } Spieler
uno-quick = Schnell
uno-official = Offiziell
uno-house-rules = Hausregeln
uno-no-stacking = Ohne Stapeln
uno-mixed-stacking = +4 auf +2
uno-challenges = Bluffen und anzweifeln
uno-seven-zero = 7-0 tauscht Karten
uno-jump-in = Reinwerfen
uno-draw-until = Ziehen, bis es passt
uno-must-play = Wer kann, muss legen
uno-several = Mehrere auf einmal
uno-play-on = Plätze ausspielen
uno-partners = Mit Partner
uno-open-hands = Partnerkarten offen
