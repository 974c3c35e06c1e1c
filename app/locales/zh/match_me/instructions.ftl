instructions-title = 翻翻乐怎么玩
instructions-description = 翻翻乐的规则、计分方法和键盘操作，附计分示例。
instructions-html =
    <h2>找出一样的牌</h2>
    <ol>
      <li>任意翻开两张牌。从翻第一张起开始计时。<span class="example" aria-hidden="true" data-shows="back back - 0 back"></span></li>
      <li>配成对的牌会保持翻开，既能得分，又能加<b>10秒</b>。<span class="example" aria-hidden="true" data-shows="0 back - 0 0"></span></li>
      <li>两张牌不一样，就会翻回去。不用等，直接翻下一张就行。<span class="example" aria-hidden="true" data-shows="1 4 - back back"></span></li>
      <li>全部配成对就赢了。要是时间先走到00:00，就输了。<span class="example" aria-hidden="true" data-shows="0 0 1 1 4 4"></span></li>
    </ol>
    <h2>计分</h2>
    <p>每配成一对，得分是<b>剩余秒数 × 100</b>。每隔5秒，奖励笑脸可能出现或消失。有笑脸时，每对的得分是<b>剩余秒数 × 200</b>。</p>
    <table>
      <caption>举个例子</caption>
      <thead>
        <tr><th scope="col">配对时</th><th scope="col">奖励</th><th scope="col">得分</th><th scope="col">加时后</th></tr>
      </thead>
      <tbody>
        <tr><td>00:30</td><td>无</td><td>30 × 100 = <b>3000</b></td><td>00:40</td></tr>
        <tr><td>00:34</td><td>有</td><td>34 × 200 = <b>6800</b></td><td>00:44</td></tr>
      </tbody>
    </table>
    <h2>星级</h2>
    <p><b>标准步数</b>是指：同一局里，过目不忘的人按你的顺序翻开新牌，需要多少步。获胜得一星；获胜且步数不超过标准步数的1.7倍，得两星；不超过1.2倍，得三星。</p>
    <h2>其他玩法</h2>
    <ul>
      <li><b>休闲</b>模式不计时，步数越少越好。翻两张牌算一步。</li>
      <li><b>两到四人</b>可以在一台设备上轮流玩，不计时。配成对就能接着翻，配对最多的人获胜。</li>
    </ul>
    <h2>键盘操作</h2>
    <p>用方向键选牌，按<kbd>Enter</kbd>或<kbd>空格</kbd>翻牌，按<kbd>Esc</kbd>暂停。</p>
