title = Grand écran
scan-to-join = Scanne pour entrer
join-at = Rejoins-nous sur
people = { $count ->
    [0] Encore personne
    [one] { $count } personne
   *[other] { $count } personnes
}
choose-the-game = Choisir le jeu
done = OK
press-for-sound = Appuie sur une touche pour le son
