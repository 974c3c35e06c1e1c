dealt = Première carte : { $card }.
reversed = Le jeu a changé de sens.
rotated = Toutes les mains ont tourné.
refilled = La défausse devient la pioche.
named = { $player ->
    [you] Tu as choisi le { lower-case-colour }.
   *[other] { $player } a choisi le { lower-case-colour }.
}
played = { $player ->
    [you] Tu as joué { $card }.
   *[other] { $player } a joué { $card }.
}
played-wild = { $player ->
    [you] Tu as joué { $card } et choisi le { lower-case-colour }.
   *[other] { $player } a joué { $card } et choisi le { lower-case-colour }.
}
jumped-in = { $player ->
    [you] Tu as intercepté avec { $card }.
   *[other] { $player } a intercepté avec { $card }.
}
forgot = { $player ->
    [you] Tu as oublié UNO et pioché { uno-cards }.
   *[other] { $player } a oublié UNO et pioché { uno-cards }.
}
drew-nothing = { $player ->
    [you] Tu n’as rien pu piocher.
   *[other] { $player } n’a rien pu piocher.
}
drew-card = { $player ->
    [you] Tu as pioché : { $card }.
   *[other] { $player } a pioché : { $card }.
}
drew = { $player ->
    [you] Tu as pioché { uno-cards }.
   *[other] { $player } a pioché { uno-cards }.
}
passed = { $player ->
    [you] Tu as passé.
   *[other] { $player } a passé.
}
skipped = { $player ->
    [you] Tu as sauté ton tour.
   *[other] { $player } a sauté son tour.
}
called = { $player ->
    [you] Tu as dit UNO !
   *[other] { $player } a dit UNO !
}
won-blocked = { $player ->
    [you] Manche bloquée. Tu avais le moins de points.
   *[other] Manche bloquée. { $player } avait le moins de points.
}
went-out = { $player ->
    [you] Tu as vidé ta main.
   *[other] { $player } a vidé sa main.
}
swapped = { $player ->
    [you] Tu as échangé ta main avec { $other }.
   *[other] { $other ->
        [you] { $player } a échangé sa main avec toi.
       *[other] { $player } a échangé sa main avec { $other }.
    }
}
challenged-bluff = { $player ->
    [you] Tu as contesté : { $other } bluffait.
   *[other] { $other ->
        [you] { $player } a contesté : tu bluffais.
       *[other] { $player } a contesté : { $other } bluffait.
    }
}
challenged-no-bluff = { $player ->
    [you] Tu as contesté : { $other } ne bluffait pas.
   *[other] { $other ->
        [you] { $player } a contesté : tu ne bluffais pas.
       *[other] { $player } a contesté : { $other } ne bluffait pas.
    }
}
played-several = { $player ->
    [you] Tu as joué { $count } cartes, dont { $card } en dernier.
   *[other] { $player } a joué { $count } cartes, dont { $card } en dernier.
}
took-place = { $player ->
    [you] Tu as fini, à la place { $place }.
   *[other] { $player } a fini, à la place { $place }.
}
was-out-first = { $player ->
    [you] Fin de la manche. Tu as fini en tête.
   *[other] Fin de la manche. { $player } a fini en tête.
}
