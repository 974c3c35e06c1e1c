instructions-title = So geht „Simon sagt“
instructions-description = Die Regeln von „Simon sagt“, die fünf Modi und die Tastatursteuerung.
instructions-html =
    <h2>Spiel die Folge nach</h2>
    <ol>
      <li>Drück <b>Start</b> oder eine beliebige Taste. Ein Feld leuchtet auf und spielt seinen Ton. <span class="example pads" aria-hidden="true" data-shows="green"></span></li>
      <li>Wenn du dran bist, drück dieses Feld. <span class="example pads" aria-hidden="true" data-shows="green - green"></span></li>
      <li>Jedes Level zeigt die Folge erneut, mit einem Feld mehr. Wiederhole alles der Reihe nach. <span class="example pads" role="img" aria-label="Simon spielt Grün, Rot. Du drückst Grün, Rot" data-shows="green red - green red"></span></li>
      <li>Ein falsches Feld, und das Spiel ist vorbei. <span class="example pads" role="img" aria-label="Simon spielt Grün, Rot. Grün, Lila ist falsch" data-shows="green red - green purple"></span></li>
    </ol>
    <h2>Wertung</h2>
    <p>
      Jede geschaffte Folge bringt einen Punkt: Vertippst du dich in Level 7, hast du <b>6</b>. Jeder Modus
      hat einen Rekord für jede Kombination seiner Optionen. Zwischen den Spielen kannst du dir seine letzte und seine längste Folge ansehen.
    </p>
    <table>
      <caption>So viele Punkte bringen Sterne</caption>
      <thead>
        <tr><th scope="col">Modus</th><th scope="col">Einen</th><th scope="col">Zwei</th><th scope="col">Drei</th></tr>
      </thead>
      <tbody>
        <tr><td>Klassisch</td><td>5</td><td>9</td><td>14</td></tr>
        <tr><td>Nur Neues</td><td>4</td><td>7</td><td>11</td></tr>
        <tr><td>Rückwärts</td><td>3</td><td>6</td><td>9</td></tr>
        <tr><td>Arcade, vom Ziel</td><td>1/2</td><td>3/4</td><td>Alles</td></tr>
      </tbody>
    </table>
    <h2>Modi</h2>
    <ul>
      <li><b>Klassisch</b> hat kein Zeitlimit und kein Ende.</li>
      <li>
        <b>Arcade</b> ist wie das Spielzeug von 1978. Nach 5 und nach 13 Signalen wird es schneller, du hast 3 Sekunden pro
        Feld und gewinnst, wenn du dein Ziel erreichst. Unter „Anpassen“ kannst du das Limit aufheben.
      </li>
      <li><b>Nur Neues</b> zeigt nur das neue Feld. Du spielst trotzdem alles nach. <span class="example pads" role="img" aria-label="Simon spielt Gelb. Du drückst Grün, Rot, Gelb" data-shows="yellow - green red yellow"></span></li>
      <li><b>Rückwärts</b> spielst du die Folge von hinten nach vorn. <span class="example pads" role="img" aria-label="Simon spielt Grün, Rot, Gelb. Du drückst Gelb, Rot, Grün" data-shows="green red yellow - yellow red green"></span></li>
      <li>
        <b>Plus eins</b> ist für zwei bis vier Personen. Wenn du dran bist, spiel die Folge nach und häng ein Feld an. Wer
        einen Fehler macht, ist raus, und wer übrig bleibt, gewinnt. <span class="example pads" role="img" aria-label="Nach Grün, Rot drückst du Grün, Rot und hängst Lila an" data-shows="green red - green red purple"></span>
      </li>
    </ul>
    <h2>Mit der Tastatur</h2>
    <p>
      Die obere Reihe ist <kbd>Q</kbd> <kbd>W</kbd>, die untere <kbd>A</kbd> <kbd>S</kbd>; bei sechs Feldern kommen
      <kbd>E</kbd> und <kbd>D</kbd> dazu. Auf anderen Tastaturen gelten die Buchstaben auf den Feldern. Die Ziffern ab <kbd>1</kbd> gehen auch. Oder wähl mit den Pfeiltasten und drück
      <kbd>Enter</kbd> oder <kbd>Leertaste</kbd>. <kbd>Esc</kbd> pausiert.
    </p>
