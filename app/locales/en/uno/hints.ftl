### UNO’s hints. $advice is the name of a card, a colour or a button, or one of the first two.
### A review sets each reason against the move that was played, so it must stay a fact about the advised move.

advice-swap = { $card }, swapping with { $player }
advice-wild = { $card }, choosing { colour }
hint-last-card = { $advice }: it’s your last card.
hint-nothing-to-play = { $advice }: you have nothing to play.
hint-passes-the-stack-on = { $advice }: the next player gets the cards to draw, and not you.
hint-worth-the-risk = { $advice }: being wrong costs only 2 more cards.
hint-bluff = { $advice }: it’s a bluff, and worth the risk.
hint-smaller-hand = { $advice }: you swap for a hand of only { uno-cards }.
hint-stops-next-player = { $advice }: it stops the next player, who has only { uno-cards }.
hint-play-again = { $advice }: you play again.
hint-next-drew-on = { $advice }: the colour will be { lower-case-colour }, and the next player had none.
hint-longest-colour = { $advice }: the colour will be { lower-case-colour }, and you hold most of that.
hint-leaves-colour = { $advice }: you can follow with { $count } in { lower-case-colour }.
hint-only-move = { $advice }: it’s your only move.
hint-takes-no-risk = { $advice }: you can’t lose a challenge that way.
hint-keeps-own-hand = { $advice }: you keep your own hand.
hint-spends-no-wild = { $advice }: it doesn’t use up a wild.
hint-sheds-a-card = { $advice }: you get rid of a card.
hint-saves = { $advice }: you keep { $card } for later.
hint-makes-next-draw = { $advice }: it gives the next player { $count } cards to draw.
hint-skips-next = { $advice }: the next player misses a turn.
hint-turn-goes-to = { $advice }: the turn goes to { $name }, who has more cards.
hint-keeps-colour = { $advice }: you still hold a { lower-case-colour } card afterwards.
hint-rest-fits-more = { $advice }: the cards that you keep fit on more cards.
hint-harder-to-follow = { $advice }: others are less likely to have a card that fits on it.
hint-no-simple-reason = { $advice }: it wins more often, for no simple reason.
advice-several = { $count } at once, ending with { $card }
hint-last-cards = { $advice }: they’re your last cards.
hint-sheds-several = { $advice }: you get rid of more cards.
hint-rest-go-together = { $advice }: more of your other cards can go together.
hint-spares-partner = { $advice }: your partner is nearly out, and it spares them.
hint-partner-is-next = { $advice }: the turn goes to your partner, who has only { uno-cards }.
