instructions-title = So geht Memo
instructions-description = Regeln, Wertung und Tastatursteuerung von Memo, mit Rechenbeispiel.
instructions-html =
    <h2>Finde die Paare</h2>
    <ol>
      <li>Deck zwei beliebige Karten auf. Mit der ersten startet die Uhr. <span class="example" aria-hidden="true" data-shows="back back - 0 back"></span></li>
      <li>Ein Paar bleibt offen und bringt Punkte und <b>10 Sekunden</b> extra. <span class="example" aria-hidden="true" data-shows="0 back - 0 0"></span></li>
      <li>Zwei verschiedene Karten drehen sich wieder um. Du musst nicht warten: Deck einfach die nächste auf. <span class="example" aria-hidden="true" data-shows="1 4 - back back"></span></li>
      <li>Findest du alle Paare, gewinnst du. Steht die Uhr vorher auf 00:00, verlierst du. <span class="example" aria-hidden="true" data-shows="0 0 1 1 4 4"></span></li>
    </ol>
    <h2>Wertung</h2>
    <p>
      Ein Paar bringt die <b>Sekunden auf der Uhr × 100</b>. Alle 5 Sekunden kann der Bonus-Smiley kommen oder gehen.
      Solange er lächelt, bringt ein Paar die <b>Sekunden × 200</b>.
    </p>
    <table>
      <caption>Zum Beispiel</caption>
      <thead>
        <tr><th scope="col">Paar bei</th><th scope="col">Bonus</th><th scope="col">Punkte</th><th scope="col">Neue Zeit</th></tr>
      </thead>
      <tbody>
        <tr><td>00:30</td><td>Aus</td><td>30 × 100 = <b>3000</b></td><td>00:40</td></tr>
        <tr><td>00:34</td><td>An</td><td>34 × 200 = <b>6800</b></td><td>00:44</td></tr>
      </tbody>
    </table>
    <h2>Sterne</h2>
    <p>
      <b>Ideal</b> sind so viele Züge, wie ein perfektes Gedächtnis für deine Partie bräuchte, wenn es neue Karten in deiner Reihenfolge aufdeckt.
      Ein Sieg bringt einen Stern. Mit höchstens 1,7-mal so vielen Zügen gibt es zwei, mit höchstens 1,2-mal so vielen drei.
    </p>
    <h2>Andere Spielarten</h2>
    <ul>
      <li><b>Entspannt</b> spielst du ohne Uhr. Schaff es in möglichst wenigen Zügen; ein Zug sind zwei aufgedeckte Karten.</li>
      <li>
        <b>Zwei bis vier Spieler</b> wechseln sich an einem Gerät ab, ohne Uhr. Wer ein Paar findet, bleibt dran, und wer
        die meisten Paare hat, gewinnt.
      </li>
    </ul>
    <h2>Mit der Tastatur</h2>
    <p>
      Mit den Pfeiltasten gehst du von Karte zu Karte. <kbd>Enter</kbd> oder <kbd>Leertaste</kbd> deckt eine auf, <kbd>Esc</kbd> pausiert.
    </p>
