instructions-title = So geht UNO
instructions-description = Die UNO-Regeln, wie sie hier gelten, die Hausregeln und die Tastatursteuerung.
instructions-html =
    <h2>Werde alle Karten los</h2>
    <ol>
      <li>
        Alle bekommen sieben Karten. Bist du dran, leg eine, die in Farbe, Zahl oder Symbol zur obersten Karte passt: Tipp sie an oder schieb sie auf den Tisch.
        <span class="example" role="img" aria-label="Auf die rote 5 passt eine rote 7, eine blaue 5 oder eine Wunschkarte" data-shows="R5 - R7 B5 wild"></span>
      </li>
      <li>Du darfst stattdessen immer eine Karte ziehen. Lässt sie sich legen, leg sie oder passe. <span class="example" aria-hidden="true" data-shows="back - R2"></span></li>
      <li>
        Bist du mit zwei Karten dran oder hast gerade die vorletzte gelegt, drück <b>UNO!</b> Auf „Leicht“ hast du 3 Sekunden, auf
        „Mittel“ 2 und auf „Schwer“ 1,5. Vergessen kostet zwei Karten. Vergisst es ein Bot, drück <b>Ertappt!</b> Eine Option erledigt
        beides für dich. <span class="example" aria-hidden="true" data-shows="G3 - G3 back back"></span>
      </li>
      <li>Wer zuerst keine Karten mehr hat, gewinnt.</li>
    </ol>
    <h2>Aktionskarten</h2>
    <ul class="beside">
      <li><span class="example" aria-hidden="true" data-shows="Rskip"></span><span><b>Aussetzen:</b> Wer nach dir kommt, setzt aus.</span></li>
      <li><span class="example" aria-hidden="true" data-shows="Greverse"></span><span><b>Richtungswechsel:</b> Es geht andersherum weiter. Zu zweit wirkt die Karte wie Aussetzen.</span></li>
      <li><span class="example" aria-hidden="true" data-shows="Bdraw-two"></span><span><b>+2 (Zieh Zwei):</b> Wer nach dir kommt, zieht zwei Karten und setzt aus.</span></li>
      <li><span class="example" aria-hidden="true" data-shows="wild"></span><span><b>Wunschkarte (Farbwahl):</b> Sie passt auf alles, und du wählst die Farbe.</span></li>
      <li><span class="example" aria-hidden="true" data-shows="wild-draw-four"></span><span><b>+4 (Zieh Vier):</b> Auch eine Wunschkarte. Wer nach dir kommt, zieht vier Karten und setzt aus. Du darfst dabei keine Karte der geltenden Farbe haben.</span></li>
    </ul>
    <p>
      Auch die erste Karte einer Runde wirkt: Sie gilt für die Person, die anfängt, und ist nie eine +4. Ist der Stapel leer, wird er
      aus der Ablage aufgefüllt.
    </p>
    <h2>Wertung</h2>
    <p>
      Wer gewinnt, bekommt Punkte für die Karten aller anderen: Zahlen zählen ihren Wert, Aussetzen, Richtungswechsel und +2 je 20, Wunschkarte und +4 je 50. Eine 7,
      eine Aussetzen-Karte und eine Wunschkarte ergeben <b>77</b>. <span class="example" aria-hidden="true" data-shows="Y7 Bskip wild"></span>
    </p>
    <p>
      Was jemand wegen der letzten Karte noch ziehen muss, zählt mit. Kann niemand mehr legen oder ziehen, oder gehen nur noch ein paar Karten im Kreis,
      gewinnt, wer die wenigsten Punkte auf der Hand hat.
    </p>
    <p>
      In einem <b>Match bis 500</b> sammeln sich die Punkte von Runde zu Runde, und jede Runde beginnt einen Platz weiter. Das
      Match endet, sobald jemand mit einem Rundensieg auf 500 oder mehr kommt.
    </p>
    <h2>Hausregeln</h2>
    <p>
      <b>Schnell</b> ist eine Runde mit Stapeln. <b>Offiziell</b> ist ein Match bis 500 Punkte, mit Anzweifeln und ohne Stapeln.
    </p>
    <ul>
      <li>
        <b>Stapeln:</b> Kontere eine +2 mit einer +2 oder eine +4 mit einer +4. Wer nichts drauflegt, zieht die
        ganze Strafe und setzt aus. Eine letzte Karte lässt sich nicht kontern, und eine +4 darfst du auch stapeln, wenn du die Farbe hast.
        <span class="example" role="img" aria-label="Zweimal +2 ergibt vier Karten" data-shows="Rdraw-two - Gdraw-two - back back back back"></span>
      </li>
      <li>
        <b>Auch +4 auf +2:</b> gemischtes Stapeln. Eine +4 kontert auch eine +2, aber nie umgekehrt.
        <span class="example" aria-hidden="true" data-shows="Ydraw-two - wild-draw-four"></span>
      </li>
      <li>
        <b>Bluffen und anzweifeln:</b> Eine +4 darf immer gelegt werden. Wer ziehen soll, darf anzweifeln und sich die Handkarten zeigen lassen.
        Wer geblufft hat, zieht vier, und wer angezweifelt hat, spielt weiter. Wer zu Unrecht anzweifelt, zieht sechs und setzt aus. Eine gestapelte
        Karte lässt sich nicht anzweifeln. <span class="example" role="img" aria-label="Auf der blauen 3 ist eine +4 ein Bluff, wenn du die blaue 8 auf der Hand hast" data-shows="B3 - wild-draw-four B8"></span>
      </li>
      <li>
        <b>7-0:</b> Bei einer 7 tauschst du deine Karten, mit wem du willst. Bei einer 0 geben alle ihre Karten in Spielrichtung weiter. Für die
        letzte Karte gilt beides nicht. <span class="example" aria-hidden="true" data-shows="G7 R0"></span>
      </li>
      <li>
        <b>Reinwerfen:</b> Hast du genau die gleiche Karte wie die oberste, darfst du sie außer der Reihe legen, nur keine Wunschkarte oder +4. Danach geht es von dir aus weiter.
        <span class="example" aria-hidden="true" data-shows="B4 - B4"></span>
      </li>
      <li>
        <b>Ziehen, bis es passt:</b> Du ziehst Karte für Karte, bis sich eine legen lässt. Dann darfst du sie legen oder passen.
        <span class="example" role="img" aria-label="Liegt die rote 5, ziehst du die grüne 1 und die blaue 8 und hörst bei der gelben 5 auf" data-shows="R5 - G1 B8 Y5"></span>
      </li>
      <li>
        <b>Wer kann, muss legen:</b> Solange du eine passende Karte hast, darfst du weder ziehen noch passen noch eine gestapelte Strafe nehmen. Bluffen muss
        niemand. <span class="example" aria-hidden="true" data-shows="R5 - R9"></span>
      </li>
    </ul>
    <h2>Partner, Plätze und mehrere Karten</h2>
    <ul>
      <li><b>Mit Partner:</b> Bei 4, 6, 8 oder 10 Plätzen sind die, die sich gegenübersitzen, ein Team und tragen dieselbe Form. Ist einer fertig, bekommen beide die Karten aller Gegner als Punkte. Deinen Partner kannst du nicht erwischen, und seine Karten siehst du nur mit <b>Partnerkarten offen</b>.</li>
      <li><b>Plätze ausspielen:</b> Wer fertig ist, hat seinen Platz, und die anderen spielen weiter, bis einer übrig ist. Auch eine letzte Karte lässt aussetzen, ändert die Richtung oder lässt ziehen. Für jeden, den du hinter dir lässt, gibt es 20 Punkte. Sind nur noch Bots übrig, kannst du zum Ende springen. Das geht ab drei Mitspielenden, und nicht mit Partner.</li>
      <li><b>Mehrere auf einmal:</b> Drücke <b>Mehrere legen</b> oder <kbd>M</kbd>, wähle eine passende Karte und dann weitere mit ihrer Zahl oder ihrem Symbol, und drücke den Knopf, der erscheint, oder noch einmal <kbd>M</kbd>. Die letzte gibt die Farbe vor. Die Wirkungen addieren sich, aber die Hände wandern nur einmal, und Anzweifeln gilt für alle +4. Eine gerade gezogene Karte, oder eine außer der Reihe, geht allein. Ruf UNO, wenn dir eine Karte bleibt. Wirst du mit ihnen fertig, ist das nicht nötig. <span class="example" aria-hidden="true" data-shows="R5 - R3 B3 G3"></span></li>
      <li><b>Dauer:</b> Ein Match geht bis 100, 200, 300 oder 500, oder über 3, 5 oder 10 Runden. Bei Gleichstand an der Spitze gibt es noch eine. Gib deinen Hausregeln einen Namen und drücke <b>Speichern</b>: Dann genügt ein Tipp, auch in einem Raum.</li>
    </ul>
    <h2>Gemeinsam an einem Gerät</h2>
    <p>
      Bis zu zehn können mitspielen, Menschen oder Bots. Beim Weitergeben bleiben alle Karten verdeckt, bis die nächste Person
      <b>Karten zeigen</b> drückt. Ein vergessenes UNO kostet immer zwei Karten, und Reinwerfen ist aus.
    </p>
    <h2>Tipps und Analysen</h2>
    <p>
      <b>Tipp</b> zeigt, was ein Bot der Stufe „Schwer“ mit deinen Karten täte. Spiele mit Tipps zählen in deiner Statistik getrennt.
      Nach einer Runde spielt die <b>Analyse</b> sie noch einmal ab und zeigt, wo sie sich entschieden hat. <b>Sterne</b> gibt es für deine Entscheidungen, nicht für Glück:
      drei, wenn neun von zehn Entscheidungen gut waren, zwei bei acht und einen bei sechs oder für einen Sieg. Eine Entscheidung ist ein Zug,
      bei dem es auf die Karte ankam, oder ein Fehler. Für Sterne braucht es zwei, für alle drei Sterne drei. Ein Spiel mit
      Tipps bringt höchstens einen.
    </p>
    <h2>Mit der Tastatur</h2>
    <p>
      Mit den Pfeiltasten links und rechts gehst du durch deine Karten, mit oben und unten nur durch die passenden.
      <kbd>Enter</kbd> legt, <kbd>D</kbd> zieht oder passt, <kbd>U</kbd> ruft UNO oder ertappt, und <kbd>Esc</kbd> pausiert.
      <kbd>S</kbd> ordnet deine Karten nach Farbe oder Zahl.
    </p>
    <p>
      Im Screenreader nennt <kbd>T</kbd> die oberste Karte, <kbd>P</kbd> deine passenden Karten, <kbd>C</kbd> die Kartenzahl aller
      und <kbd>L</kbd> die letzten Züge. Mit <b>Auf Zuruf</b> spielt ein Bot erst, wenn du <b>Nächster Zug</b> oder <kbd>N</kbd> drückst.
    </p>
