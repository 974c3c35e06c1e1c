instructions-title = Como jogar Memória
instructions-description = Regras, pontuação e teclas do jogo da Memória, com um exemplo explicado.
instructions-html =
    <h2>Ache os pares</h2>
    <ol>
      <li>Vire duas cartas quaisquer. O relógio começa quando você vira a primeira. <span class="example" aria-hidden="true" data-shows="back back - 0 back"></span></li>
      <li>Um par fica aberto, vale pontos e dá mais <b>10 segundos</b>. <span class="example" aria-hidden="true" data-shows="0 back - 0 0"></span></li>
      <li>Duas cartas diferentes se fecham de novo. Não precisa esperar: é só virar a próxima. <span class="example" aria-hidden="true" data-shows="1 4 - back back"></span></li>
      <li>Ache todos os pares para vencer. Se o relógio chegar a 00:00 antes, você perde. <span class="example" aria-hidden="true" data-shows="0 0 1 1 4 4"></span></li>
    </ol>
    <h2>Pontuação</h2>
    <p>
      Um par vale os <b>segundos no relógio × 100</b>. A cada 5 segundos, a carinha do bônus pode aparecer ou sumir.
      Enquanto ela sorri, um par vale os <b>segundos × 200</b>.
    </p>
    <table>
      <caption>Por exemplo</caption>
      <thead>
        <tr><th scope="col">Par aos</th><th scope="col">Bônus</th><th scope="col">Pontos</th><th scope="col">Novo tempo</th></tr>
      </thead>
      <tbody>
        <tr><td>00:30</td><td>Não</td><td>30 × 100 = <b>3000</b></td><td>00:40</td></tr>
        <tr><td>00:34</td><td>Sim</td><td>34 × 200 = <b>6800</b></td><td>00:44</td></tr>
      </tbody>
    </table>
    <h2>Estrelas</h2>
    <p>
      O <b>ideal</b> é o número de jogadas que uma memória perfeita levaria na sua partida, virando as cartas novas na
      mesma ordem que você. Vencer vale uma estrela; com até 1,7 vez o ideal, duas; e com até 1,2 vez o ideal, três.
    </p>
    <h2>Outros jeitos de jogar</h2>
    <ul>
      <li><b>Sem pressa</b> não tem relógio. Termine com o mínimo de jogadas; cada jogada é virar duas cartas.</li>
      <li>
        <b>De dois a quatro jogadores</b> se revezam no mesmo aparelho, sem relógio. Quem acha um par joga de novo, e
        vence quem tiver mais pares.
      </li>
    </ul>
    <h2>Com teclado</h2>
    <p>
      As setas passam de uma carta para outra. <kbd>Enter</kbd> ou <kbd>Espaço</kbd> vira a carta, e <kbd>Esc</kbd> pausa.
    </p>
