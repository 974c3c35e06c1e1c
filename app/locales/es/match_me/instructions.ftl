instructions-title = Cómo jugar a Memoria
instructions-description = Las reglas de Memoria, sus puntos y sus controles de teclado, con un ejemplo.
instructions-html =
    <h2>Encuentra las parejas</h2>
    <ol>
      <li>Destapa dos cartas. El reloj arranca con la primera. <span class="example" aria-hidden="true" data-shows="back back - 0 back"></span></li>
      <li>Una pareja se queda boca arriba, da puntos y suma <b>10 segundos</b>. <span class="example" aria-hidden="true" data-shows="0 back - 0 0"></span></li>
      <li>Dos cartas distintas vuelven a taparse. No hace falta esperar: destapa la siguiente. <span class="example" aria-hidden="true" data-shows="1 4 - back back"></span></li>
      <li>Encuentra todas las parejas para ganar. Si el reloj llega antes a 00:00, pierdes. <span class="example" aria-hidden="true" data-shows="0 0 1 1 4 4"></span></li>
    </ol>
    <h2>Puntos</h2>
    <p>
      Una pareja vale los <b>segundos del reloj × 100</b>. Cada 5 segundos, la carita del bono puede aparecer o irse.
      Mientras sonríe, una pareja vale los <b>segundos × 200</b>.
    </p>
    <table>
      <caption>Por ejemplo</caption>
      <thead>
        <tr><th scope="col">Pareja en</th><th scope="col">Bono</th><th scope="col">Puntos</th><th scope="col">Nuevo tiempo</th></tr>
      </thead>
      <tbody>
        <tr><td>00:30</td><td>No</td><td>30 × 100 = <b>3000</b></td><td>00:40</td></tr>
        <tr><td>00:34</td><td>Sí</td><td>34 × 200 = <b>6800</b></td><td>00:44</td></tr>
      </tbody>
    </table>
    <h2>Estrellas</h2>
    <p>
      El <b>ideal</b> es el número de jugadas que necesitaría una memoria perfecta con tu reparto, destapando las cartas
      nuevas en el mismo orden que tú. Ganar te da una estrella; ganar sin pasar de 1,7 veces el ideal, dos; y sin pasar
      de 1,2 veces, tres.
    </p>
    <h2>Otras formas de jugar</h2>
    <ul>
      <li><b>Sin prisa</b> no tiene reloj. Termina con el menor número de jugadas; una jugada es destapar dos cartas.</li>
      <li>
        <b>De dos a cuatro jugadores</b> se turnan en un dispositivo, sin reloj. Si haces pareja, sigues tú, y gana quien
        tenga más parejas.
      </li>
    </ul>
    <h2>Con teclado</h2>
    <p>
      Muévete entre las cartas con las flechas. <kbd>Enter</kbd> o <kbd>Espacio</kbd> destapa una y <kbd>Esc</kbd> pausa el juego.
    </p>
