### How to play UNO. An element’s data-shows names the cards that are drawn in it, and must come last.

instructions-title = How to play UNO
instructions-description = The rules of UNO as played here, its house rules and its keyboard controls.
instructions-html =
    <h2>Empty your hand</h2>
    <ol>
      <li>
        Everyone gets seven cards. On your turn, play one that matches the top card’s colour, number or symbol: tap it, or drag it to the table.
        <span class="example" role="img" aria-label="On Red 5: Red 7, Blue 5 or a Wild" data-shows="R5 - R7 B5 wild"></span>
      </li>
      <li>You may always draw one card instead. If it fits, play it or pass. <span class="example" aria-hidden="true" data-shows="back - R2"></span></li>
      <li>
        With two cards on your turn, or just after going down to one, press <b>UNO!</b> You have 3 seconds on Easy, 2 on
        Medium and 1.5 on Hard, and forgetting costs two cards. If a bot forgets, <b>Catch</b> it. An option does both
        for you. <span class="example" aria-hidden="true" data-shows="G3 - G3 back back"></span>
      </li>
      <li>The first player out wins.</li>
    </ol>
    <h2>Special cards</h2>
    <ul class="beside">
      <li><span class="example" aria-hidden="true" data-shows="Rskip"></span><span><b>Skip:</b> the next player misses a turn.</span></li>
      <li><span class="example" aria-hidden="true" data-shows="Greverse"></span><span><b>Reverse:</b> play changes direction. With two players it is a Skip.</span></li>
      <li><span class="example" aria-hidden="true" data-shows="Bdraw-two"></span><span><b>Draw Two:</b> the next player draws two and misses a turn.</span></li>
      <li><span class="example" aria-hidden="true" data-shows="wild"></span><span><b>Wild:</b> goes on anything, and you choose the colour.</span></li>
      <li><span class="example" aria-hidden="true" data-shows="wild-draw-four"></span><span><b>Wild Draw Four:</b> a Wild that makes the next player draw four and miss a turn. You must hold no card of the colour in force.</span></li>
    </ul>
    <p>
      The first card of a round takes effect on the first player, too, and is never a Wild Draw Four. An empty deck is
      refilled from the discards.
    </p>
    <h2>Scoring</h2>
    <p>
      The winner scores everyone else’s cards: numbers at face value, Skip, Reverse and Draw Two 20, and wilds 50. A 7,
      a Skip and a Wild make <b>77</b>. <span class="example" aria-hidden="true" data-shows="Y7 Bskip wild"></span>
    </p>
    <p>
      Cards that the last play makes someone draw count too. If nobody can play or draw, or a few cards only go round,
      the hand with the fewest points wins.
    </p>
    <p>
      In a <b>match to 500</b> the points add up from round to round, and each round begins one seat further on. The
      match ends with the round that takes its winner to 500 or more.
    </p>
    <h2>House rules</h2>
    <p>
      <b>Quick</b> is one round with stacking. <b>Official</b> is a match to 500 points with challenges and no stacking.
    </p>
    <ul>
      <li>
        <b>Stacking:</b> answer a Draw Two with a Draw Two, or a Draw Four with a Draw Four. Whoever doesn’t add draws the
        total and misses the turn. A last card can’t be answered, and a stacked Draw Four needs no empty colour.
        <span class="example" role="img" aria-label="Two Draw Twos make four cards" data-shows="Rdraw-two - Gdraw-two - back back back back"></span>
      </li>
      <li>
        <b>+4 on +2 too:</b> mixed stacking. A Draw Four may also answer a Draw Two, but never the other way round.
        <span class="example" aria-hidden="true" data-shows="Ydraw-two - wild-draw-four"></span>
      </li>
      <li>
        <b>Bluff and challenge:</b> a Draw Four may be played at any time, and its victim may challenge and see the hand.
        A bluffer draws four, and the challenger plays on. A wrong challenger draws six and misses the turn. A stacked
        card can’t be challenged. <span class="example" role="img" aria-label="On Blue 3, a Draw Four is a bluff from a hand with Blue 8" data-shows="B3 - wild-draw-four B8"></span>
      </li>
      <li>
        <b>7-0:</b> a 7 swaps your hand with a player you choose, and a 0 passes all hands on in the direction of play. A
        last card does neither. <span class="example" aria-hidden="true" data-shows="G7 R0"></span>
      </li>
      <li>
        <b>Jump-in:</b> play the very same card as the top one out of turn, wilds aside, and play goes on from you.
        <span class="example" aria-hidden="true" data-shows="B4 - B4"></span>
      </li>
      <li>
        <b>Draw until playable:</b> a draw goes on, card after card, until one fits. You may then play that one or pass.
        <span class="example" role="img" aria-label="On Red 5 you draw Green 1 and Blue 8, and stop at Yellow 5" data-shows="R5 - G1 B8 Y5"></span>
      </li>
      <li>
        <b>Must play if able:</b> you can’t draw, pass or take a stack while you have a card that fits. Nobody is made to
        bluff. <span class="example" aria-hidden="true" data-shows="R5 - R9"></span>
      </li>
    </ul>
    <h2>Partners, places and several cards</h2>
    <ul>
      <li><b>Partners:</b> with 4, 6, 8 or 10 seats, those who sit opposite each other are a team, and wear the same shape. When either goes out, both score the cards of all their opponents. You can’t catch your partner, or see their cards unless <b>Partners’ hands open</b> is on.</li>
      <li><b>Play on for places:</b> whoever goes out takes a place, and the rest go on until one is left. A last card still skips, reverses or makes the next player draw. Each scores 20 for every player who finishes behind them. Once only bots are left, you can skip to the end. It needs three seats, and no partners.</li>
      <li><b>Several at once:</b> press <b>Play several</b> or <kbd>M</kbd>, choose a card that fits and then others of its number or symbol, and press the button that appears, or <kbd>M</kbd> again. The last sets the colour. Their effects add up, but hands move only once, and a challenge is for all of the Draw Fours. A card that you have just drawn, or that jumps in, goes alone. Call UNO if you are left with one card. If you go out with them, you needn’t. <span class="example" aria-hidden="true" data-shows="R5 - R3 B3 G3"></span></li>
      <li><b>Length:</b> a match can be to 100, 200, 300 or 500, or last 3, 5 or 10 rounds. A shared lead takes one more round. Give your house rules a name and <b>Save</b> them, and they are one tap away, in a room too.</li>
    </ul>
    <h2>Sharing a device</h2>
    <p>
      Up to ten can play, people or bots. Between people’s turns every hand is hidden, until the next one presses
      <b>Show my cards</b>. A forgotten call always costs two cards, and jump-in is off.
    </p>
    <h2>Hints and reviews</h2>
    <p>
      <b>Hint</b> marks what the Hard bot would do with your cards. Games with hints are counted apart in your record.
      After a round, <b>Review</b> replays it and shows where it turned. <b>Stars</b> go by your choices, and not by your luck:
      three if nine in ten of your real choices were good, two for eight, and one for six or a win. A real choice is a turn
      on which it mattered what you played, or with a mistake. A game needs two for any stars, and three for all three. A game with
      hints has one at most.
    </p>
    <h2>With a keyboard</h2>
    <p>
      In your hand, the left and right arrows go through the cards, and up and down through the playable ones.
      <kbd>Enter</kbd> plays, <kbd>D</kbd> draws or passes, <kbd>U</kbd> calls UNO or catches, and <kbd>Esc</kbd> pauses.
      <kbd>S</kbd> sorts your hand by colour or by number.
    </p>
    <p>
      For a screen reader, <kbd>T</kbd> says the top card, <kbd>P</kbd> your playable cards, <kbd>C</kbd> everyone’s counts
      and <kbd>L</kbd> the last moves. With <b>Wait for me</b>, a bot moves only when you press <b>Next move</b> or <kbd>N</kbd>.
    </p>
