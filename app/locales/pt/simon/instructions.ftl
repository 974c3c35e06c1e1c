instructions-title = Como jogar Siga o Mestre
instructions-description = As regras de Siga o Mestre, seus cinco modos e suas teclas.
instructions-html =
    <h2>Repita a sequência</h2>
    <ol>
      <li>Aperte <b>Começar</b> ou qualquer tecla. Um botão acende e toca seu som. <span class="example pads" aria-hidden="true" data-shows="green"></span></li>
      <li>Na sua vez, aperte esse botão. <span class="example pads" aria-hidden="true" data-shows="green - green"></span></li>
      <li>A cada nível, a sequência toca de novo com um botão a mais. Repita tudo, na ordem. <span class="example pads" role="img" aria-label="O Mestre toca Verde, Vermelho. Você aperta Verde, Vermelho" data-shows="green red - green red"></span></li>
      <li>Se você errar um botão, o jogo acaba. <span class="example pads" role="img" aria-label="O Mestre toca Verde, Vermelho. Verde, Roxo está errado" data-shows="green red - green purple"></span></li>
    </ol>
    <h2>Pontuação</h2>
    <p>
      Sua pontuação é o número de sequências que você completou: se errar no nível 7, você faz <b>6</b>. Cada modo
      tem um recorde para cada combinação de opções. Entre um jogo e outro, dá para rever a última sequência do modo e a maior.
    </p>
    <table>
      <caption>Pontuações que valem estrelas</caption>
      <thead>
        <tr><th scope="col">Modo</th><th scope="col">Uma</th><th scope="col">Duas</th><th scope="col">Três</th></tr>
      </thead>
      <tbody>
        <tr><td>Clássico</td><td>5</td><td>9</td><td>14</td></tr>
        <tr><td>Só o novo</td><td>4</td><td>7</td><td>11</td></tr>
        <tr><td>Inverso</td><td>3</td><td>6</td><td>9</td></tr>
        <tr><td>Arcade (parte da meta)</td><td>1/2</td><td>3/4</td><td>Toda</td></tr>
      </tbody>
    </table>
    <h2>Modos</h2>
    <ul>
      <li><b>Clássico</b> não tem limite de tempo nem fim.</li>
      <li>
        <b>Arcade</b> segue o brinquedo de 1978. Ele acelera depois de 5 sinais e depois de 13, você tem 3 segundos para
        cada toque e vence ao chegar à meta. Dá para tirar o limite de tempo nas opções.
      </li>
      <li><b>Só o novo</b> mostra apenas o botão adicionado. Mesmo assim, você repete tudo. <span class="example pads" role="img" aria-label="O Mestre toca Amarelo. Você aperta Verde, Vermelho, Amarelo" data-shows="yellow - green red yellow"></span></li>
      <li><b>Inverso</b> pede a sequência de trás para a frente. <span class="example pads" role="img" aria-label="O Mestre toca Verde, Vermelho, Amarelo. Você aperta Amarelo, Vermelho, Verde" data-shows="green red yellow - yellow red green"></span></li>
      <li>
        <b>Mais um</b> é para duas a quatro pessoas. Na sua vez, repita a sequência e adicione um botão. Quem erra
        sai, e quem sobrar vence. <span class="example pads" role="img" aria-label="Depois de Verde, Vermelho, você aperta Verde, Vermelho e adiciona Roxo" data-shows="green red - green red purple"></span>
      </li>
    </ul>
    <h2>Com teclado</h2>
    <p>
      A fileira de cima é <kbd>Q</kbd> <kbd>W</kbd> e a de baixo, <kbd>A</kbd> <kbd>S</kbd>; com seis botões, entram
      <kbd>E</kbd> e <kbd>D</kbd>. Em outros teclados, use as letras que aparecem nos botões. Os números a partir do <kbd>1</kbd> também funcionam. Ou use as setas e aperte
      <kbd>Enter</kbd> ou <kbd>Espaço</kbd>. <kbd>Esc</kbd> pausa.
    </p>
