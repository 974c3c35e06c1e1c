instructions-title = Cómo jugar al UNO
instructions-description = Las reglas de UNO tal como se juega aquí, sus reglas caseras y sus controles de teclado.
instructions-html =
    <h2>Vacía tu mano</h2>
    <ol>
      <li>
        Cada cual recibe siete cartas. En tu turno, juega una del mismo color, número o símbolo que la de arriba: tócala o arrástrala a la mesa.
        <span class="example" role="img" aria-label="Sobre un 5 rojo: 7 rojo, 5 azul o un Comodín" data-shows="R5 - R7 B5 wild"></span>
      </li>
      <li>En vez de jugar, siempre puedes robar una carta. Si te sirve, juégala o pasa. <span class="example" aria-hidden="true" data-shows="back - R2"></span></li>
      <li>
        Con dos cartas en tu turno, o justo al quedarte con una, pulsa <b>UNO!</b> Tienes 3 segundos en Fácil, 2 en
        Medio y 1,5 en Difícil; si lo olvidas, robas dos cartas. Si lo olvida un bot, pulsa <b>Atrapar</b>. Hay una opción
        que hace las dos cosas por ti. <span class="example" aria-hidden="true" data-shows="G3 - G3 back back"></span>
      </li>
      <li>Gana quien se queda primero sin cartas.</li>
    </ol>
    <h2>Cartas especiales</h2>
    <ul class="beside">
      <li><span class="example" aria-hidden="true" data-shows="Rskip"></span><span><b>Salto:</b> quien sigue pierde el turno.</span></li>
      <li><span class="example" aria-hidden="true" data-shows="Greverse"></span><span><b>Reversa:</b> cambia el sentido del juego. Con dos jugadores, es como un Salto.</span></li>
      <li><span class="example" aria-hidden="true" data-shows="Bdraw-two"></span><span><b>+2:</b> quien sigue roba dos cartas y pierde el turno.</span></li>
      <li><span class="example" aria-hidden="true" data-shows="wild"></span><span><b>Comodín:</b> va sobre cualquier carta y tú eliges el color.</span></li>
      <li><span class="example" aria-hidden="true" data-shows="wild-draw-four"></span><span><b>Comodín +4:</b> eliges el color, y quien sigue roba cuatro cartas y pierde el turno. Solo vale si no tienes ninguna carta del color en juego.</span></li>
    </ul>
    <p>
      La primera carta de la ronda también afecta a quien empieza, y nunca es un Comodín +4. Si el mazo se acaba, se
      forma otro con el descarte.
    </p>
    <h2>Puntos</h2>
    <p>
      Quien gana suma las cartas de los demás: los números valen lo que marcan; Salto, Reversa y +2 valen 20, y los
      comodines, 50. Un 7, un Salto y un Comodín suman <b>77</b>. <span class="example" aria-hidden="true" data-shows="Y7 Bskip wild"></span>
    </p>
    <p>
      También cuentan las cartas que haga robar la última jugada. Si nadie puede jugar ni robar, o unas pocas cartas no
      hacen más que dar vueltas, gana la mano con menos puntos.
    </p>
    <p>
      En una <b>partida a 500</b>, los puntos se suman de ronda en ronda, y cada ronda empieza un asiento más adelante.
      La partida termina cuando quien gana una ronda llega a 500 o más.
    </p>
    <h2>Reglas caseras</h2>
    <p>
      <b>Rápido</b> es una sola ronda en la que se puede acumular. <b>Oficial</b> es una partida a 500 puntos, con desafíos y sin acumular.
    </p>
    <ul>
      <li>
        <b>Acumular:</b> responde a un +2 con otro +2, o a un +4 con otro +4. Quien no añade nada roba el total y pierde el
        turno. A una última carta no se le puede responder, y puedes acumular un +4 aunque tengas el color en juego.
        <span class="example" role="img" aria-label="Dos +2 suman cuatro cartas" data-shows="Rdraw-two - Gdraw-two - back back back back"></span>
      </li>
      <li>
        <b>Y +4 sobre +2:</b> acumulación mixta. También se puede responder a un +2 con un +4, pero nunca al revés.
        <span class="example" aria-hidden="true" data-shows="Ydraw-two - wild-draw-four"></span>
      </li>
      <li>
        <b>Engaño y desafío:</b> el +4 se puede jugar aunque tengas el color, pero quien lo recibe puede desafiarte y ver tu mano.
        Si era un engaño, robas cuatro y quien te desafió sigue jugando. Si no, esa persona roba seis y pierde el turno. Una carta
        acumulada no se puede desafiar. <span class="example" role="img" aria-label="Sobre un 3 azul, un +4 es un engaño si en la mano hay un 8 azul" data-shows="B3 - wild-draw-four B8"></span>
      </li>
      <li>
        <b>7-0:</b> con un 7 cambias tu mano con quien elijas, y con un 0 todas las manos rotan en el sentido del juego. Si
        es tu última carta, no hay cambio. <span class="example" aria-hidden="true" data-shows="G7 R0"></span>
      </li>
      <li>
        <b>Colarse:</b> si tienes una carta idéntica a la de arriba y no es un comodín, juégala fuera de turno, y el juego sigue desde ti.
        <span class="example" aria-hidden="true" data-shows="B4 - B4"></span>
      </li>
      <li>
        <b>Robar hasta que sirva:</b> robas carta tras carta hasta que salga una que sirva. Luego puedes jugarla o pasar.
        <span class="example" role="img" aria-label="Sobre un 5 rojo, robas un 1 verde y un 8 azul, y paras en el 5 amarillo" data-shows="R5 - G1 B8 Y5"></span>
      </li>
      <li>
        <b>Si puedes, juegas:</b> no puedes robar, pasar ni llevarte lo acumulado mientras tengas una carta que sirva. A nadie se
        le obliga a engañar. <span class="example" aria-hidden="true" data-shows="R5 - R9"></span>
      </li>
    </ul>
    <h2>Parejas, puestos y varias cartas</h2>
    <ul>
      <li><b>Por parejas:</b> con 4, 6, 8 o 10 asientos, quienes se sientan enfrente forman pareja y llevan la misma figura. Cuando uno termina, los dos suman las cartas de todos sus rivales. No puedes atrapar a tu pareja, ni ver sus cartas salvo con <b>Ver la mano de tu pareja</b>.</li>
      <li><b>Seguir por los puestos:</b> quien termina ocupa un puesto, y los demás siguen hasta que quede uno. La última carta también salta, invierte o hace robar. Cada uno suma 20 por cada jugador que queda detrás. Cuando solo quedan bots, puedes saltar al final. Hacen falta tres asientos, y no jugar por parejas.</li>
      <li><b>Varias a la vez:</b> pulsa <b>Jugar varias</b> o <kbd>M</kbd>, elige una carta que encaje y luego otras de su número o símbolo, y pulsa el botón que aparece, o <kbd>M</kbd> otra vez. La última fija el color. Sus efectos se suman, pero las manos solo se mueven una vez, y un desafío vale por todos los +4. Una carta recién robada, o jugada fuera de turno, va sola. Di UNO si te queda una carta. Si terminas con ellas, no hace falta. <span class="example" aria-hidden="true" data-shows="R5 - R3 B3 G3"></span></li>
      <li><b>Duración:</b> una partida puede ser a 100, 200, 300 o 500, o durar 3, 5 o 10 rondas. Con empate en cabeza se juega otra. Pon nombre a tus reglas caseras y pulsa <b>Guardar</b>: las tendrás a un toque, también en una sala.</li>
    </ul>
    <h2>Compartir un dispositivo</h2>
    <p>
      Pueden jugar hasta diez, entre personas y bots. Entre los turnos de las personas, todas las manos se ocultan hasta que la
      siguiente pulsa <b>Ver mis cartas</b>. Olvidarse de decir UNO siempre cuesta dos cartas, y nadie puede colarse.
    </p>
    <h2>Pistas y repasos</h2>
    <p>
      <b>Pista</b> señala lo que haría el bot Difícil con tus cartas. Las partidas con pistas se cuentan aparte en tus resultados.
      Después de una ronda, el <b>Repaso</b> la reproduce y muestra dónde se decidió. Las <b>estrellas</b> dependen de tus decisiones, no de tu suerte:
      tres si nueve de cada diez decisiones fueron buenas, dos con ocho, y una con seis o si ganas. Una decisión es un turno
      en el que importaba qué carta jugar, o con un error. Hacen falta dos para recibir estrellas, y tres para las tres.
      Una partida con pistas da una como máximo.
    </p>
    <h2>Con teclado</h2>
    <p>
      En tu mano, las flechas izquierda y derecha recorren las cartas, y las de arriba y abajo, las que puedes jugar.
      <kbd>Enter</kbd> juega, <kbd>D</kbd> roba o pasa, <kbd>U</kbd> dice UNO o atrapa y <kbd>Esc</kbd> pausa el juego.
      <kbd>S</kbd> ordena tu mano por color o por número.
    </p>
    <p>
      Con un lector de pantalla, <kbd>T</kbd> dice la carta de arriba; <kbd>P</kbd>, las que puedes jugar; <kbd>C</kbd>, cuántas tiene cada cual,
      y <kbd>L</kbd>, las últimas jugadas. Con <b>Espérame</b>, los bots solo juegan cuando pulsas <b>Siguiente</b> o <kbd>N</kbd>.
    </p>
