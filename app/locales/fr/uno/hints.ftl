advice-swap = { $card }, et échange avec { $player }
advice-wild = { $card }, puis { colour }
hint-last-card = { $advice } : c’est ta dernière carte.
hint-nothing-to-play = { $advice } : tu n’as rien à jouer.
hint-passes-the-stack-on = { $advice } : le cumul passe au suivant.
hint-worth-the-risk = { $advice } : tu ne risques que 2 cartes de plus.
hint-bluff = { $advice } : un bluff qui vaut le risque.
hint-other-hand = { $advice } : rien de mieux, même si tu reçois { uno-cards }.
hint-smaller-hand = { $advice } : tu auras moins de cartes.
hint-stops-next-player = { $count ->
    [1] { $advice } : le suivant n’a plus qu’une carte.
   *[other] { $advice } : le suivant n’a plus que { uno-cards }.
}
hint-sheds-points = { $advice } : moins de points en main avant la fin.
hint-play-again = { $advice } : tu rejoues.
hint-next-drew-on = { $advice } : le suivant a pioché sur du { lower-case-colour }.
hint-longest-colour = { $advice } : tu as surtout du { lower-case-colour }.
hint-keeps-wild = { $advice } : tu gardes ton Joker pour la suite.
hint-keeps-cards = { $advice } : tu gardes de quoi jouer plus tard.
hint-last-of-colour = { $advice } : tu te débarrasses du { lower-case-colour }.
hint-leaves-colour = { $advice } : il te restera { uno-cards } en { lower-case-colour }.
hint-changes-colour = { $advice } : tu imposes la couleur.
