instructions-title = Comment jouer au UNO
instructions-description = Les règles du UNO tel qu’on y joue ici, ses règles maison et ses commandes au clavier.
instructions-html =
    <h2>Vide ta main</h2>
    <ol>
      <li>
        Tout le monde reçoit sept cartes. À ton tour, joue une carte qui a la couleur, le chiffre ou le symbole de celle du dessus : touche-la, ou fais-la glisser sur la table.
        <span class="example" role="img" aria-label="Sur un 5 rouge : un 7 rouge, un 5 bleu ou un Joker" data-shows="R5 - R7 B5 wild"></span>
      </li>
      <li>Tu peux toujours piocher une carte à la place. Si elle est jouable, joue-la ou passe. <span class="example" aria-hidden="true" data-shows="back - R2"></span></li>
      <li>
        Quand il te reste deux cartes à ton tour, ou dès que tu n’en as plus qu’une, appuie sur <b>UNO!</b> Tu as 3 secondes au niveau Facile, 2 au
        niveau Moyen et 1,5 au niveau Fort, et un oubli coûte deux cartes. Si un bot oublie, c’est contre-UNO : appuie sur <b>Contre !</b> Une option fait les deux
        pour toi. <span class="example" aria-hidden="true" data-shows="G3 - G3 back back"></span>
      </li>
      <li>La première personne à vider sa main gagne.</li>
    </ol>
    <h2>Les cartes spéciales</h2>
    <ul class="beside">
      <li><span class="example" aria-hidden="true" data-shows="Rskip"></span><span><b>Passe-tour :</b> la personne suivante saute son tour.</span></li>
      <li><span class="example" aria-hidden="true" data-shows="Greverse"></span><span><b>Inversion :</b> le jeu change de sens. À deux, elle vaut un Passe-tour.</span></li>
      <li><span class="example" aria-hidden="true" data-shows="Bdraw-two"></span><span><b>+2 :</b> la personne suivante pioche deux cartes et saute son tour.</span></li>
      <li><span class="example" aria-hidden="true" data-shows="wild"></span><span><b>Joker :</b> il se pose sur tout, et tu choisis la couleur.</span></li>
      <li><span class="example" aria-hidden="true" data-shows="wild-draw-four"></span><span><b>Joker +4 :</b> un Joker qui oblige la personne suivante à piocher quatre cartes et à sauter son tour. Pour le jouer, tu ne dois avoir aucune carte de la couleur en cours.</span></li>
    </ul>
    <p>
      La première carte d’une manche fait aussi effet, sur la personne qui commence, et ce n’est jamais un Joker +4. Quand la pioche est
      vide, on la refait avec la défausse.
    </p>
    <h2>Les points</h2>
    <p>
      Qui gagne marque les cartes des autres : les chiffres à leur valeur, les Passe-tour, Inversion et +2 à 20 points, les Jokers à 50. Un 7,
      un Passe-tour et un Joker font <b>77</b>. <span class="example" aria-hidden="true" data-shows="Y7 Bskip wild"></span>
    </p>
    <p>
      Les cartes que le dernier coup fait piocher comptent aussi. Si personne ne peut jouer ni piocher, ou si quelques cartes ne font que
      tourner en rond, la main qui a le moins de points gagne.
    </p>
    <p>
      Dans une <b>partie en 500 points</b>, les points s’additionnent de manche en manche, et chaque manche commence une place plus loin. La
      partie s’arrête quand une manche porte le total de son vainqueur à 500 ou plus.
    </p>
    <h2>Les règles maison</h2>
    <p>
      <b>Rapide</b> se joue en une manche, avec cumul. <b>Officiel</b> se joue en 500 points, avec contestation et sans cumul.
    </p>
    <ul>
      <li>
        <b>Cumul :</b> réponds à un +2 par un +2, ou à un +4 par un +4. Qui n’ajoute rien pioche le
        total et saute son tour. On ne répond pas à une dernière carte, et tu peux cumuler un +4 même si tu as la couleur en cours.
        <span class="example" role="img" aria-label="Deux +2 font quatre cartes" data-shows="Rdraw-two - Gdraw-two - back back back back"></span>
      </li>
      <li>
        <b>+4 sur +2 aussi :</b> le cumul mixte. Un +4 peut aussi répondre à un +2, mais jamais l’inverse.
        <span class="example" aria-hidden="true" data-shows="Ydraw-two - wild-draw-four"></span>
      </li>
      <li>
        <b>Bluff et contestation :</b> un +4 peut se jouer quelle que soit ta main, et sa victime peut contester et voir tes cartes.
        Si c’était du bluff, tu pioches quatre cartes et ta victime joue. Sinon, elle en pioche six et saute son tour. Une carte
        cumulée ne se conteste pas. <span class="example" role="img" aria-label="Sur un 3 bleu, un +4 est un bluff si la main contient un 8 bleu" data-shows="B3 - wild-draw-four B8"></span>
      </li>
      <li>
        <b>7-0 :</b> avec un 7, tu échanges ta main avec qui tu veux, et un 0 fait tourner toutes les mains dans le sens du jeu. Une
        dernière carte ne fait ni l’un ni l’autre. <span class="example" aria-hidden="true" data-shows="G7 R0"></span>
      </li>
      <li>
        <b>Interception :</b> si tu as exactement la carte du dessus, Jokers à part, pose-la sans attendre ton tour. Le jeu reprend à partir de toi.
        <span class="example" aria-hidden="true" data-shows="B4 - B4"></span>
      </li>
      <li>
        <b>Pioche continue :</b> tu pioches carte après carte, jusqu’à en trouver une jouable. Tu peux alors la jouer ou passer.
        <span class="example" role="img" aria-label="Sur un 5 rouge, tu pioches un 1 vert et un 8 bleu, et tu t’arrêtes au 5 jaune" data-shows="R5 - G1 B8 Y5"></span>
      </li>
      <li>
        <b>Obligation de jouer :</b> tant que tu as une carte jouable, tu ne peux ni piocher, ni passer, ni prendre un cumul. Personne n’est obligé de
        bluffer. <span class="example" aria-hidden="true" data-shows="R5 - R9"></span>
      </li>
    </ul>
    <h2>Équipes, places et cartes groupées</h2>
    <ul>
      <li><b>En équipes de deux :</b> à 4, 6, 8 ou 10, ceux qui se font face font équipe et portent la même forme. Quand l’un finit, les deux marquent les cartes de tous leurs adversaires. Tu ne peux pas contrer ton partenaire, ni voir ses cartes sans <b>Voir la main du partenaire</b>.</li>
      <li><b>Jouer pour les places :</b> qui finit prend une place, et les autres continuent jusqu’au dernier. Une dernière carte fait toujours passer, changer de sens ou piocher. Chacun marque 20 points par joueur devancé. Quand il ne reste que des bots, tu peux passer à la fin. Il faut être au moins trois, sans équipes.</li>
      <li><b>Plusieurs à la fois :</b> appuie sur <b>Jouer plusieurs</b> ou <kbd>M</kbd>, choisis une carte jouable puis d’autres de même chiffre ou symbole, et appuie sur le bouton qui apparaît, ou de nouveau sur <kbd>M</kbd>. La dernière fixe la couleur. Leurs effets s’ajoutent, mais les mains ne bougent qu’une fois, et une contestation porte sur tous les +4. Une carte tout juste piochée, ou jouée hors de ton tour, se joue seule. Dis UNO s’il te reste une carte. Si tu finis avec elles, c’est inutile. <span class="example" aria-hidden="true" data-shows="R5 - R3 B3 G3"></span></li>
      <li><b>Durée :</b> une partie se joue en 100, 200, 300 ou 500 points, ou en 3, 5 ou 10 manches. En cas d’égalité en tête, on en joue une de plus. Donne un nom à tes règles maison et appuie sur <b>Enregistrer</b> : tu les retrouves d’un geste, dans un salon aussi.</li>
    </ul>
    <h2>Sur le même appareil</h2>
    <p>
      On peut jouer jusqu’à dix, personnes ou bots. Entre les tours de deux personnes, toutes les mains sont cachées, jusqu’à ce que la suivante appuie sur
      <b>Voir mes cartes</b>. Un UNO oublié coûte toujours deux cartes, et il n’y a pas d’interception.
    </p>
    <h2>Indices et analyses</h2>
    <p>
      <b>Indice</b> montre ce que le bot Fort ferait de tes cartes. Les parties avec indices sont comptées à part dans tes résultats.
      Après une manche, <b>Analyse</b> la repasse et montre où elle a basculé. Les <b>étoiles</b> récompensent tes choix, pas le hasard :
      trois si neuf de tes vrais choix sur dix sont bons, deux pour huit, et une pour six ou pour une victoire. Un vrai choix, c’est un tour
      où le choix de la carte comptait, ou avec une erreur. Il en faut deux pour avoir des étoiles, et trois pour les avoir toutes. Une partie avec
      indices en vaut une au plus.
    </p>
    <h2>Au clavier</h2>
    <p>
      Dans ta main, les flèches gauche et droite parcourent les cartes, et les flèches haut et bas celles que tu peux jouer.
      <kbd>Entrée</kbd> joue, <kbd>D</kbd> pioche ou passe, <kbd>U</kbd> dit UNO ou contre-UNO, et <kbd>Échap</kbd> met en pause.
      <kbd>S</kbd> trie ta main par couleur ou par chiffre.
    </p>
    <p>
      Avec un lecteur d’écran, <kbd>T</kbd> annonce la carte du dessus, <kbd>P</kbd> tes cartes jouables, <kbd>C</kbd> le nombre de cartes de chacun
      et <kbd>L</kbd> les derniers coups. Avec <b>Attends-moi</b>, un bot ne joue que si tu appuies sur <b>Coup suivant</b> ou sur <kbd>N</kbd>.
    </p>
