instructions-title = Como jogar UNO
instructions-description = As regras do UNO como se joga aqui, as regras da casa e as teclas.
instructions-html =
    <h2>Fique sem cartas</h2>
    <ol>
      <li>
        Cada um recebe sete cartas. Na sua vez, jogue uma com a mesma cor, número ou símbolo da carta da mesa: toque nela ou arraste-a até a mesa.
        <span class="example" role="img" aria-label="Sobre o 5 vermelho: 7 vermelho, 5 azul ou um Coringa" data-shows="R5 - R7 B5 wild"></span>
      </li>
      <li>Em vez de jogar, você sempre pode comprar uma carta. Se ela servir, jogue-a ou passe. <span class="example" aria-hidden="true" data-shows="back - R2"></span></li>
      <li>
        Com duas cartas na sua vez, ou logo depois de ficar com uma, aperte <b>UNO!</b> Você tem 3 segundos no Fácil, 2 no
        Médio e 1,5 no Difícil, e esquecer custa duas cartas. Se um bot esquecer, aperte <b>Acusar!</b> Há uma opção que faz
        as duas coisas por você. <span class="example" aria-hidden="true" data-shows="G3 - G3 back back"></span>
      </li>
      <li>Vence quem bater primeiro, isto é, ficar sem cartas.</li>
    </ol>
    <h2>Cartas especiais</h2>
    <ul class="beside">
      <li><span class="example" aria-hidden="true" data-shows="Rskip"></span><span><b>Bloqueio:</b> o próximo perde a vez.</span></li>
      <li><span class="example" aria-hidden="true" data-shows="Greverse"></span><span><b>Inverter:</b> o jogo muda de sentido. Com dois jogadores, vale como Bloqueio.</span></li>
      <li><span class="example" aria-hidden="true" data-shows="Bdraw-two"></span><span><b>+2:</b> o próximo compra duas cartas e perde a vez.</span></li>
      <li><span class="example" aria-hidden="true" data-shows="wild"></span><span><b>Coringa:</b> vale sobre qualquer carta, e você escolhe a cor.</span></li>
      <li><span class="example" aria-hidden="true" data-shows="wild-draw-four"></span><span><b>Coringa +4:</b> um Coringa que faz o próximo comprar quatro cartas e perder a vez. Só vale se você não tiver nenhuma carta da cor em jogo.</span></li>
    </ul>
    <p>
      A primeira carta da rodada também faz efeito sobre quem começa, e nunca é um Coringa +4. Quando o monte acaba, ele
      é refeito com o descarte.
    </p>
    <h2>Pontuação</h2>
    <p>
      Quem vence soma as cartas de todos os outros: os números valem o que mostram; Bloqueio, Inverter e +2 valem 20; e os
      coringas, 50. Um 7, um Bloqueio e um Coringa dão <b>77</b>. <span class="example" aria-hidden="true" data-shows="Y7 Bskip wild"></span>
    </p>
    <p>
      As cartas que a última jogada faz alguém comprar também contam. Se ninguém puder jogar nem comprar, ou se as mesmas
      poucas cartas só ficarem rodando, vence a mão com menos pontos.
    </p>
    <p>
      Na <b>partida até 500</b>, os pontos se somam de rodada em rodada, e cada rodada começa um lugar adiante. A
      partida acaba quando quem vence uma rodada chega a 500 ou mais.
    </p>
    <h2>Regras da casa</h2>
    <p>
      <b>Rápido</b> é uma rodada só, com acúmulo. <b>Oficial</b> é uma partida até 500 pontos, com desafios e sem acúmulo.
    </p>
    <ul>
      <li>
        <b>Acúmulo:</b> responda a um +2 com outro +2, ou a um +4 com outro +4. Quem não acumula compra o
        total e perde a vez. Não dá para responder à última carta de alguém, e você pode acumular um +4 mesmo tendo a cor em jogo.
        <span class="example" role="img" aria-label="Dois +2 dão quatro cartas" data-shows="Rdraw-two - Gdraw-two - back back back back"></span>
      </li>
      <li>
        <b>Vale +4 no +2:</b> acúmulo misto. Um +4 também pode responder a um +2, mas nunca o contrário.
        <span class="example" aria-hidden="true" data-shows="Ydraw-two - wild-draw-four"></span>
      </li>
      <li>
        <b>Blefe e desafio:</b> o +4 pode ser jogado com qualquer mão, e a vítima pode desafiar e ver as cartas.
        Se era blefe, quem blefou compra quatro, e quem desafiou joga. Se não era, quem desafiou compra seis e perde a vez. Carta
        acumulada não pode ser desafiada. <span class="example" role="img" aria-label="Sobre o 3 azul, um +4 é blefe se a mão tem um 8 azul" data-shows="B3 - wild-draw-four B8"></span>
      </li>
      <li>
        <b>7-0:</b> com um 7, você troca de mão com quem escolher; com um 0, todas as mãos giram no sentido do jogo. Se for
        sua última carta, não há troca. <span class="example" aria-hidden="true" data-shows="G7 R0"></span>
      </li>
      <li>
        <b>Corte:</b> mesmo fora da sua vez, jogue uma carta idêntica à da mesa (exceto coringas), e o jogo segue a partir de você.
        <span class="example" aria-hidden="true" data-shows="B4 - B4"></span>
      </li>
      <li>
        <b>Comprar até servir:</b> você compra uma carta atrás da outra, até uma servir. Aí pode jogá-la ou passar.
        <span class="example" role="img" aria-label="Com o 5 vermelho na mesa, você compra 1 verde e 8 azul, e para no 5 amarelo" data-shows="R5 - G1 B8 Y5"></span>
      </li>
      <li>
        <b>Jogada obrigatória:</b> você não pode comprar, passar nem aceitar um acúmulo se tiver uma carta que sirva. Ninguém é
        obrigado a blefar. <span class="example" aria-hidden="true" data-shows="R5 - R9"></span>
      </li>
    </ul>
    <h2>Duplas, posições e várias cartas</h2>
    <ul>
      <li><b>Em duplas:</b> com 4, 6, 8 ou 10 lugares, quem senta frente a frente forma uma dupla e usa a mesma figura. Quando um bate, os dois somam as cartas de todos os adversários. Você não pode acusar sua dupla, nem ver as cartas dela sem <b>Ver a mão da dupla</b>.</li>
      <li><b>Continuar pelas posições:</b> quem bate garante uma posição, e os outros continuam até sobrar um. A última carta ainda pula, inverte ou faz comprar. Cada um soma 20 por jogador que fica atrás. Quando só restam bots, você pode pular para o fim. São precisos três lugares, sem duplas.</li>
      <li><b>Várias de uma vez:</b> aperte <b>Jogar várias</b> ou <kbd>M</kbd>, escolha uma carta que sirva e depois outras de mesmo número ou símbolo, e aperte o botão que aparece, ou <kbd>M</kbd> de novo. A última define a cor. Os efeitos se somam, mas as mãos só mudam uma vez, e um desafio vale por todos os +4. Uma carta recém-comprada, ou jogada fora da vez, vai sozinha. Diga UNO se ficar com uma carta. Se bater com elas, não precisa. <span class="example" aria-hidden="true" data-shows="R5 - R3 B3 G3"></span></li>
      <li><b>Duração:</b> uma partida pode ir até 100, 200, 300 ou 500, ou durar 3, 5 ou 10 rodadas. Com a liderança empatada, há mais uma. Dê um nome às suas regras da casa e aperte <b>Salvar</b>: elas ficam a um toque, também numa sala.</li>
    </ul>
    <h2>No mesmo aparelho</h2>
    <p>
      Até dez podem jogar, entre pessoas e bots. Entre a vez de uma pessoa e a de outra, as mãos ficam ocultas, até a próxima apertar
      <b>Ver minha mão</b>. Esquecer o UNO sempre custa duas cartas, e não há corte.
    </p>
    <h2>Dicas e análises</h2>
    <p>
      <b>Dica</b> marca o que o bot Difícil faria com suas cartas. Jogos com dicas são contados à parte no seu progresso.
      Depois da rodada, <b>Rever</b> repassa as jogadas e mostra onde o jogo virou. As <b>estrelas</b> dependem das suas escolhas, não da sorte:
      três se nove em cada dez escolhas forem boas, duas com oito, e uma com seis ou se você vencer. Uma escolha é uma vez
      em que importava qual carta jogar, ou com um erro. São precisas duas para ganhar estrelas, e três para ganhar as três. Um jogo com
      dicas vale no máximo uma.
    </p>
    <h2>Com teclado</h2>
    <p>
      Na sua mão, as setas para a esquerda e a direita percorrem as cartas; para cima e para baixo, só as que servem.
      <kbd>Enter</kbd> joga, <kbd>D</kbd> compra ou passa, <kbd>U</kbd> grita UNO ou acusa, e <kbd>Esc</kbd> pausa.
      <kbd>S</kbd> ordena sua mão por cor ou por número.
    </p>
    <p>
      Com leitor de tela, <kbd>T</kbd> diz a carta da mesa; <kbd>P</kbd>, as suas cartas que servem; <kbd>C</kbd>, quantas cada um tem;
      e <kbd>L</kbd>, as últimas jogadas. Com <b>Espere por mim</b>, o bot só joga quando você aperta <b>Avançar</b> ou <kbd>N</kbd>.
    </p>
