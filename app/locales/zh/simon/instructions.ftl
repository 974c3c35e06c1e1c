instructions-title = 西蒙说怎么玩
instructions-description = 西蒙说的规则、五种模式和键盘操作。
instructions-html =
    <h2>照着按一遍</h2>
    <ol>
      <li>按<b>开始</b>或任意键，会有一个色块亮起并发出声音。<span class="example pads" aria-hidden="true" data-shows="green"></span></li>
      <li>轮到你时，按下那个色块。<span class="example pads" aria-hidden="true" data-shows="green - green"></span></li>
      <li>每一关都会重播序列，并多加一个色块。照着顺序全部按一遍。<span class="example pads" role="img" aria-label="西蒙亮起绿色、红色。你按绿色、红色" data-shows="green red - green red"></span></li>
      <li>按错一个，游戏就结束。<span class="example pads" role="img" aria-label="西蒙亮起绿色、红色。按绿色、紫色就错了" data-shows="green red - green purple"></span></li>
    </ol>
    <h2>计分</h2>
    <p>完成几组序列，就得几分：在第7关出错，就得<b>6</b>分。每种模式下，每种选项组合各有一个最高分。两局之间，可以回看该模式上次的序列和最长的序列。</p>
    <table>
      <caption>各星级所需的分数</caption>
      <thead>
        <tr><th scope="col">模式</th><th scope="col">一星</th><th scope="col">两星</th><th scope="col">三星</th></tr>
      </thead>
      <tbody>
        <tr><td>经典</td><td>5</td><td>9</td><td>14</td></tr>
        <tr><td>只看新增</td><td>4</td><td>7</td><td>11</td></tr>
        <tr><td>倒序</td><td>3</td><td>6</td><td>9</td></tr>
        <tr><td>街机（占目标）</td><td>1/2</td><td>3/4</td><td>全部</td></tr>
      </tbody>
    </table>
    <h2>模式</h2>
    <ul>
      <li><b>经典</b>：不限时，也没有终点。</li>
      <li><b>街机</b>：仿照1978年的那款玩具。序列超过5个和13个色块时会加速，每次须在3秒内按下，达到目标即获胜。时限可以在选项里取消。</li>
      <li><b>只看新增</b>：只亮起新加的色块，但你仍要从头按一遍。<span class="example pads" role="img" aria-label="西蒙亮起黄色。你按绿色、红色、黄色" data-shows="yellow - green red yellow"></span></li>
      <li><b>倒序</b>：把序列倒着按一遍。<span class="example pads" role="img" aria-label="西蒙亮起绿色、红色、黄色。你按黄色、红色、绿色" data-shows="green red yellow - yellow red green"></span></li>
      <li><b>接龙</b>：两到四人一起玩。轮到你时，先重复序列，再加一个色块。按错就出局，留到最后的人获胜。<span class="example pads" role="img" aria-label="序列是绿色、红色，你按绿色、红色，再加上紫色" data-shows="green red - green red purple"></span></li>
    </ul>
    <h2>键盘操作</h2>
    <p>上排是<kbd>Q</kbd> <kbd>W</kbd>，下排是<kbd>A</kbd> <kbd>S</kbd>；六个色块时再加上<kbd>E</kbd>和<kbd>D</kbd>。其他布局的键盘，以色块上显示的字母为准。从<kbd>1</kbd>开始的数字键也能用。还可以用方向键选择，再按<kbd>Enter</kbd>或<kbd>空格</kbd>。按<kbd>Esc</kbd>暂停。</p>
