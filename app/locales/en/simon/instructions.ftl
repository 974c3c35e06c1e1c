### How to play Simon Says. An element’s data-shows names the pads that are drawn in it, and must come last.

instructions-title = How to play Simon Says
instructions-description = The rules of Simon Says, its five modes and its keyboard controls.
instructions-html =
    <h2>Repeat the pattern</h2>
    <ol>
      <li>Press <b>Start</b>, or any key. A pad lights up and sounds its tone. <span class="example pads" aria-hidden="true" data-shows="green"></span></li>
      <li>When it is your turn, press that pad. <span class="example pads" aria-hidden="true" data-shows="green - green"></span></li>
      <li>Each level plays the sequence again with one more pad. Repeat it all, in order. <span class="example pads" role="img" aria-label="Simon plays Green, Red. You press Green, Red" data-shows="green red - green red"></span></li>
      <li>One wrong pad ends the game. <span class="example pads" role="img" aria-label="Simon plays Green, Red. Green, Purple is wrong" data-shows="green red - green purple"></span></li>
    </ol>
    <h2>Scoring</h2>
    <p>
      Your score is the number of sequences that you completed: slip at level 7, and you score <b>6</b>. Each mode
      has a high score for each choice of its options. Between games you can watch its last and its longest sequence.
    </p>
    <table>
      <caption>The scores that earn stars</caption>
      <thead>
        <tr><th scope="col">Mode</th><th scope="col">One</th><th scope="col">Two</th><th scope="col">Three</th></tr>
      </thead>
      <tbody>
        <tr><td>Classic</td><td>5</td><td>9</td><td>14</td></tr>
        <tr><td>Newest only</td><td>4</td><td>7</td><td>11</td></tr>
        <tr><td>Reverse</td><td>3</td><td>6</td><td>9</td></tr>
        <tr><td>Arcade, of its goal</td><td>1/2</td><td>3/4</td><td>All</td></tr>
      </tbody>
    </table>
    <h2>Modes</h2>
    <ul>
      <li><b>Classic</b> has no time limit and no end.</li>
      <li>
        <b>Arcade</b> follows the 1978 toy. It speeds up after 5 signals and after 13, you have 3 seconds for each
        press, and you win by reaching your goal. The options can lift the limit.
      </li>
      <li><b>Newest only</b> shows just the added pad. You still repeat everything. <span class="example pads" role="img" aria-label="Simon plays Yellow. You press Green, Red, Yellow" data-shows="yellow - green red yellow"></span></li>
      <li><b>Reverse</b> wants the sequence backwards. <span class="example pads" role="img" aria-label="Simon plays Green, Red, Yellow. You press Yellow, Red, Green" data-shows="green red yellow - yellow red green"></span></li>
      <li>
        <b>Add one</b> is for two to four people. On your turn, repeat the sequence and then add a pad. A mistake
        puts you out, and the last one in wins. <span class="example pads" role="img" aria-label="After Green, Red, you press Green, Red and add Purple" data-shows="green red - green red purple"></span>
      </li>
    </ul>
    <h2>With a keyboard</h2>
    <p>
      The top row is <kbd>Q</kbd> <kbd>W</kbd> and the bottom row <kbd>A</kbd> <kbd>S</kbd>; six pads add
      <kbd>E</kbd> and <kbd>D</kbd>. On other keyboards, use the letters that the pads show. The digits from <kbd>1</kbd> work too. Or move with the arrow keys and press
      <kbd>Enter</kbd> or <kbd>Space</kbd>. <kbd>Esc</kbd> pauses.
    </p>
