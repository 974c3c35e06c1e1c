dealt = Primera carta: { $card }.
reversed = Cambió el sentido.
rotated = Todas las manos rotaron.
refilled = El descarte es el nuevo mazo.
named = { $player ->
    [you] Elegiste { lower-case-colour }.
   *[other] { $player } eligió { lower-case-colour }.
}
played = { $player ->
    [you] Jugaste { $card }.
   *[other] { $player } jugó { $card }.
}
played-wild = { $player ->
    [you] Jugaste { $card } y elegiste { lower-case-colour }.
   *[other] { $player } jugó { $card } y eligió { lower-case-colour }.
}
jumped-in = { $player ->
    [you] Te colaste con { $card }.
   *[other] { $player } se coló con { $card }.
}
forgot = { $player ->
    [you] No dijiste UNO y robaste { $count }.
   *[other] { $player } no dijo UNO y robó { $count }.
}
drew-nothing = { $player ->
    [you] No tenías nada que robar.
   *[other] { $player } no tenía nada que robar.
}
drew-card = { $player ->
    [you] Robaste la carta { $card }.
   *[other] { $player } robó la carta { $card }.
}
drew = { $player ->
    [you] Robaste { uno-cards }.
   *[other] { $player } robó { uno-cards }.
}
passed = { $player ->
    [you] Pasaste.
   *[other] { $player } pasó.
}
skipped = { $player ->
    [you] Perdiste el turno.
   *[other] { $player } perdió el turno.
}
called = { $player ->
    [you] ¡Dijiste UNO!
   *[other] ¡{ $player } dijo UNO!
}
won-blocked = { $player ->
    [you] La ronda se atascó. Tenías la mano más baja.
   *[other] La ronda se atascó. { $player } tenía la mano más baja.
}
went-out = { $player ->
    [you] Te quedaste sin cartas.
   *[other] { $player } se quedó sin cartas.
}
swapped = { $player ->
    [you] Cambiaste tu mano con { $other }.
   *[other] { $other ->
        [you] { $player } cambió su mano contigo.
       *[other] { $player } cambió su mano con { $other }.
    }
}
challenged-bluff = { $player ->
    [you] Desafiaste a { $other }: era un engaño.
   *[other] { $other ->
        [you] { $player } te desafió: era un engaño.
       *[other] { $player } desafió a { $other }: era un engaño.
    }
}
challenged-no-bluff = { $player ->
    [you] Desafiaste a { $other }: era legal.
   *[other] { $other ->
        [you] { $player } te desafió: era legal.
       *[other] { $player } desafió a { $other }: era legal.
    }
}
played-several = { $player ->
    [you] Jugaste { $count } a la vez; la última, { $card }.
   *[other] { $player } jugó { $count } a la vez; la última, { $card }.
}
took-place = { $player ->
    [you] Terminaste en el puesto { $place }.
   *[other] { $player } terminó en el puesto { $place }.
}
was-out-first = { $player ->
    [you] Fin de la ronda. Terminaste antes que nadie.
   *[other] Fin de la ronda. { $player } terminó antes que nadie.
}
