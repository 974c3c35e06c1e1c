instructions-title = Cómo jugar a Simón dice
instructions-description = Las reglas de Simón dice, sus cinco modos y sus controles de teclado.
instructions-html =
    <h2>Repite la secuencia</h2>
    <ol>
      <li>Pulsa <b>Empezar</b> o cualquier tecla. Un botón se ilumina y suena. <span class="example pads" aria-hidden="true" data-shows="green"></span></li>
      <li>Cuando te toque, pulsa ese botón. <span class="example pads" aria-hidden="true" data-shows="green - green"></span></li>
      <li>En cada nivel vuelve a sonar la secuencia, con un botón más. Repítela entera y en orden. <span class="example pads" role="img" aria-label="Simón toca Verde, Rojo. Tú pulsas Verde, Rojo" data-shows="green red - green red"></span></li>
      <li>Si te equivocas de botón, se acaba la partida. <span class="example pads" role="img" aria-label="Simón toca Verde, Rojo. Verde, Morado es un error" data-shows="green red - green purple"></span></li>
    </ol>
    <h2>Puntos</h2>
    <p>
      Ganas un punto por cada secuencia completa: si fallas en el nivel 7, haces <b>6</b>. Cada modo tiene un récord para
      cada combinación de opciones. Entre partidas puedes ver su última secuencia y la más larga.
    </p>
    <table>
      <caption>Puntos para ganar estrellas</caption>
      <thead>
        <tr><th scope="col">Modo</th><th scope="col">Una</th><th scope="col">Dos</th><th scope="col">Tres</th></tr>
      </thead>
      <tbody>
        <tr><td>Clásico</td><td>5</td><td>9</td><td>14</td></tr>
        <tr><td>Solo el nuevo</td><td>4</td><td>7</td><td>11</td></tr>
        <tr><td>Al revés</td><td>3</td><td>6</td><td>9</td></tr>
        <tr><td>Arcade (parte de la meta)</td><td>1/2</td><td>3/4</td><td>Toda</td></tr>
      </tbody>
    </table>
    <h2>Modos</h2>
    <ul>
      <li><b>Clásico</b> no tiene límite de tiempo ni final.</li>
      <li>
        <b>Arcade</b> imita al juguete de 1978. Se acelera tras 5 señales y tras 13, tienes 3 segundos para cada botón y
        ganas al llegar a tu meta. Puedes quitar el límite en las opciones.
      </li>
      <li><b>Solo el nuevo</b> muestra únicamente el botón añadido, pero tú los repites todos. <span class="example pads" role="img" aria-label="Simón toca Amarillo. Tú pulsas Verde, Rojo, Amarillo" data-shows="yellow - green red yellow"></span></li>
      <li><b>Al revés</b> te pide la secuencia del final al principio. <span class="example pads" role="img" aria-label="Simón toca Verde, Rojo, Amarillo. Tú pulsas Amarillo, Rojo, Verde" data-shows="green red yellow - yellow red green"></span></li>
      <li>
        <b>Añade uno</b> es para dos, tres o cuatro personas. En tu turno, repite la secuencia y añade un botón. Si fallas,
        quedas fuera, y gana quien aguante hasta el final. <span class="example pads" role="img" aria-label="Después de Verde, Rojo, pulsas Verde, Rojo y añades Morado" data-shows="green red - green red purple"></span>
      </li>
    </ul>
    <h2>Con teclado</h2>
    <p>
      La fila de arriba es <kbd>Q</kbd> <kbd>W</kbd> y la de abajo, <kbd>A</kbd> <kbd>S</kbd>; con seis botones se suman
      <kbd>E</kbd> y <kbd>D</kbd>. En otros teclados, usa las letras que muestran los botones. También sirven los números, desde el <kbd>1</kbd>. O muévete con las flechas y pulsa
      <kbd>Enter</kbd> o <kbd>Espacio</kbd>. <kbd>Esc</kbd> pausa el juego.
    </p>
