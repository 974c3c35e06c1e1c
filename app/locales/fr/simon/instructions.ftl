instructions-title = Comment jouer au Simon
instructions-description = Les règles du Simon, ses cinq modes et ses commandes au clavier.
instructions-html =
    <h2>Répète la séquence</h2>
    <ol>
      <li>Appuie sur <b>Lancer</b>, ou sur une touche du clavier. Une couleur s’allume et joue sa note. <span class="example pads" aria-hidden="true" data-shows="green"></span></li>
      <li>À ton tour, appuie sur cette couleur. <span class="example pads" aria-hidden="true" data-shows="green - green"></span></li>
      <li>Chaque niveau rejoue la séquence avec une couleur de plus. Répète-la en entier, dans l’ordre. <span class="example pads" role="img" aria-label="Simon joue Vert, Rouge. Tu appuies sur Vert, Rouge" data-shows="green red - green red"></span></li>
      <li>À la première erreur, la partie est finie. <span class="example pads" role="img" aria-label="Simon joue Vert, Rouge. Vert, Violet est une erreur" data-shows="green red - green purple"></span></li>
    </ol>
    <h2>Les points</h2>
    <p>
      Ton score est le nombre de séquences réussies : si tu te trompes au niveau 7, tu marques <b>6</b>. Chaque mode a un
      record par combinaison d’options. Entre deux parties, tu peux revoir sa dernière séquence et sa plus longue.
    </p>
    <table>
      <caption>Les scores qui valent des étoiles</caption>
      <thead>
        <tr><th scope="col">Mode</th><th scope="col">Une</th><th scope="col">Deux</th><th scope="col">Trois</th></tr>
      </thead>
      <tbody>
        <tr><td>Classique</td><td>5</td><td>9</td><td>14</td></tr>
        <tr><td>Sans rappel</td><td>4</td><td>7</td><td>11</td></tr>
        <tr><td>À l’envers</td><td>3</td><td>6</td><td>9</td></tr>
        <tr><td>Arcade, part de l’objectif</td><td>1/2</td><td>3/4</td><td>Tout</td></tr>
      </tbody>
    </table>
    <h2>Les modes</h2>
    <ul>
      <li><b>Classique</b> n’a ni limite de temps ni fin.</li>
      <li>
        <b>Arcade</b> imite le jouet de 1978. Il accélère après 5 signaux puis après 13, tu as 3 secondes par couleur,
        et tu gagnes en atteignant ton objectif. La limite de temps peut être levée dans les options.
      </li>
      <li><b>Sans rappel</b> ne montre que la couleur ajoutée. Tu dois quand même tout répéter. <span class="example pads" role="img" aria-label="Simon joue Jaune. Tu appuies sur Vert, Rouge, Jaune" data-shows="yellow - green red yellow"></span></li>
      <li><b>À l’envers</b> te fait répéter la séquence en partant de la fin. <span class="example pads" role="img" aria-label="Simon joue Vert, Rouge, Jaune. Tu appuies sur Jaune, Rouge, Vert" data-shows="green red yellow - yellow red green"></span></li>
      <li>
        <b>Relais</b> se joue de deux à quatre. À ton tour, répète la séquence, puis ajoute une couleur. Une erreur
        t’élimine, et la dernière personne en jeu gagne. <span class="example pads" role="img" aria-label="Après Vert, Rouge, tu appuies sur Vert, Rouge et tu ajoutes Violet" data-shows="green red - green red purple"></span>
      </li>
    </ul>
    <h2>Au clavier</h2>
    <p>
      En QWERTY, la rangée du haut est <kbd>Q</kbd> <kbd>W</kbd> et celle du bas <kbd>A</kbd> <kbd>S</kbd> ; à six couleurs s’ajoutent
      <kbd>E</kbd> et <kbd>D</kbd>. En AZERTY et sur les autres claviers, suis les lettres affichées sur les couleurs. Les chiffres à partir de <kbd>1</kbd> marchent aussi. Sinon, déplace-toi avec les flèches et appuie sur
      <kbd>Entrée</kbd> ou <kbd>Espace</kbd>. <kbd>Échap</kbd> met en pause.
    </p>
