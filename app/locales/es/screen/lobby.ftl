title = Pantalla grande
scan-to-join = Escanea para entrar
join-at = Entra en
people = { $count ->
    [0] Aún nadie
    [one] { $count } persona
   *[other] { $count } personas
}
choose-the-game = Elegir juego
done = Listo
press-for-sound = Pulsa un botón para oír el sonido
