reconnecting = Reconnexion…
connected-again = Connexion rétablie.
not-sent = Non envoyé. Reconnexion…
watching = Tu regardes jusqu’à la prochaine partie.
too-late = Presque ! C’était un poil trop tard.
pad-lost = Cet appui n’a pas compté.
too-fast = Une réaction à la fois.
not-your-turn = Attends ton tour.
not-saved = Le serveur ne peut pas enregistrer les coups. La partie attend.
seconds-left = { $seconds ->
    [1] Plus qu’une seconde.
    [one] Plus que { $seconds } seconde.
   *[other] Plus que { $seconds } secondes.
}
your-turn-title = À toi ! { $title }
i-am-back = Me revoilà
you-are-stood-in = { $bot ->
    [true] Un bot joue pour toi.
   *[false] On saute ton tour.
}
is-stood-in = { $bot ->
    [true] Un bot joue pour { $name }.
   *[false] On joue sans { $name }.
}
get-ready = Prépare-toi…
watching-player = { $out ->
    [true] Hors jeu. Tu regardes { $name }
   *[false] Tu regardes { $name }
}
waiting-for-the-others = On attend les autres…
repeat-on-phones = Niveau { $level } · À vous, sur vos téléphones
waiting-for = On attend { $names }.
waiting-for-return = On attend le retour de { $names }.
waiting-for-you = On t’attend.
time-left-to-wait = Temps d’attente restant
racer-progress = { $state ->
    [out] { $done }, hors jeu
    [away] { $done } sur { $of }, pas là
   *[playing] { $done } sur { $of }
}

react = Réagir
reacted = { $name } : { $reaction }
well-played = Bien joué !
laugh = Ha ha !
wow = Waouh !
oops = Oups !
love = J’adore !
good-game = Belle partie !

result = Résultat
wins = { $player ->
    [you] Tu gagnes !
   *[other] { $player } gagne !
}
tie = Égalité : { $names }
nobody-wins = Personne ne gagne
cut-short = La partie a atteint sa limite de coups. La victoire va à qui menait.
tally = Victoires dans ce salon
tally-without-wins = Dans ce salon
rematch = Revanche
too-few-for-rematch = Il ne reste que toi. Invite du monde via « { another-game } ».
another-game = Autre jeu
tie-of-many = Égalité entre { $count } joueurs
ended-early = L’hôte a arrêté la partie. La victoire va à qui menait.
join-in = Jouer la prochaine

only-watching = Tu regardes.
waiting-for-many = On attend { $count } joueurs.
paused-for-all = La partie attend que l’hôte la reprenne.
paused-by-you = La partie est arrêtée pour tous jusqu’à ce que tu la reprennes.
go = Partez !

standings = Classement
join-this-race = Rejoindre cette course
finished = Ont fini : { $count } sur { $all }
still-in = En jeu : { $count } sur { $all }
own-place = Place { $place } sur { $all }
reached-level = Niveau { $level }
race-time = { $clock },{ $tenths }
par = Idéal pour ton plateau : { moves }
win-together = { $name } et { $partner } gagnent !
