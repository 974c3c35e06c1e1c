instructions-title = Comment jouer au Mémo
instructions-description = Les règles du Mémo, le calcul des points et les commandes au clavier, avec un exemple.
instructions-html =
    <h2>Trouve les paires</h2>
    <ol>
      <li>Retourne deux cartes au choix. Le chrono démarre dès la première. <span class="example" aria-hidden="true" data-shows="back back - 0 back"></span></li>
      <li>Une paire reste visible, rapporte des points et ajoute <b>10 secondes</b>. <span class="example" aria-hidden="true" data-shows="0 back - 0 0"></span></li>
      <li>Deux cartes différentes se cachent à nouveau. Inutile d’attendre : retourne la suivante. <span class="example" aria-hidden="true" data-shows="1 4 - back back"></span></li>
      <li>Trouve toutes les paires pour gagner. Si le chrono arrive à 00:00 avant, tu perds. <span class="example" aria-hidden="true" data-shows="0 0 1 1 4 4"></span></li>
    </ol>
    <h2>Les points</h2>
    <p>
      Une paire rapporte les <b>secondes au chrono × 100</b>. Toutes les 5 secondes, le smiley bonus peut venir ou partir.
      Tant qu’il sourit, une paire rapporte les <b>secondes × 200</b>.
    </p>
    <table>
      <caption>Par exemple</caption>
      <thead>
        <tr><th scope="col">Paire à</th><th scope="col">Bonus</th><th scope="col">Points</th><th scope="col">Temps après</th></tr>
      </thead>
      <tbody>
        <tr><td>00:30</td><td>Non</td><td>30 × 100 = <b>3000</b></td><td>00:40</td></tr>
        <tr><td>00:34</td><td>Oui</td><td>34 × 200 = <b>6800</b></td><td>00:44</td></tr>
      </tbody>
    </table>
    <h2>Les étoiles</h2>
    <p>
      <b>L’idéal</b> est le nombre de coups qu’il faudrait à une mémoire parfaite sur ta donne, en découvrant les cartes dans
      le même ordre que toi. Une victoire vaut une étoile, deux si tu ne dépasses pas 1,7 fois l’idéal, et trois si tu ne
      dépasses pas 1,2 fois l’idéal.
    </p>
    <h2>D’autres façons de jouer</h2>
    <ul>
      <li>Le mode <b>Détente</b> n’a pas de chrono. Finis en un minimum de coups ; un coup, c’est deux cartes retournées.</li>
      <li>
        <b>De deux à quatre</b>, on joue à tour de rôle sur le même appareil, sans chrono. Une paire te fait rejouer, et qui
        en trouve le plus gagne.
      </li>
    </ul>
    <h2>Au clavier</h2>
    <p>
      Les flèches passent d’une carte à l’autre. <kbd>Entrée</kbd> ou <kbd>Espace</kbd> en retourne une, et <kbd>Échap</kbd> met en pause.
    </p>
