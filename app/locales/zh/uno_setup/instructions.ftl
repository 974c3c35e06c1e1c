instructions-title = UNO怎么玩
instructions-description = 本站的UNO规则、自定义规则和键盘操作。
instructions-html =
    <h2>出完手牌</h2>
    <ol>
      <li>每人发七张牌。轮到你时，出一张和弃牌堆最上面那张颜色、数字或符号相同的牌：点一下，或把它拖到桌上。<span class="example" role="img" aria-label="红色5后面可以出红色7、蓝色5或万能牌" data-shows="R5 - R7 B5 wild"></span></li>
      <li>不管有没有牌可出，你都可以改为摸一张。摸到的牌能出的话，可以马上打出，也可以不出。<span class="example" aria-hidden="true" data-shows="back - R2"></span></li>
      <li>轮到你且只剩两张牌时，或刚出到只剩一张时，要按<b>UNO!</b>按钮。简单难度限时3秒，中等2秒，困难1.5秒。忘了喊要罚摸两张。要是电脑忘了喊，就按<b>抓人</b>。这两件事都能在选项里设为自动。<span class="example" aria-hidden="true" data-shows="G3 - G3 back back"></span></li>
      <li>最先出完手牌的人获胜。</li>
    </ol>
    <h2>功能牌</h2>
    <ul class="beside">
      <li><span class="example" aria-hidden="true" data-shows="Rskip"></span><span><b>跳过：</b>下家停一回合。</span></li>
      <li><span class="example" aria-hidden="true" data-shows="Greverse"></span><span><b>反转：</b>改变出牌方向。只有两人时，效果和跳过牌一样。</span></li>
      <li><span class="example" aria-hidden="true" data-shows="Bdraw-two"></span><span><b>+2：</b>下家摸两张，并停一回合。</span></li>
      <li><span class="example" aria-hidden="true" data-shows="wild"></span><span><b>万能牌：</b>什么牌都能接，颜色由你定。</span></li>
      <li><span class="example" aria-hidden="true" data-shows="wild-draw-four"></span><span><b>万能+4：</b>也是万能牌，还能让下家摸四张并停一回合。手里没有当前颜色的牌时才能出。</span></li>
    </ul>
    <p>每局翻开的第一张牌，对第一位玩家同样生效，这张牌不会是万能+4。牌堆摸完后，把弃牌洗回去接着用。</p>
    <h2>计分</h2>
    <p>其他人剩下的手牌都算作赢家的得分：数字牌按牌面数字计，跳过、反转和+2每张20分，两种万能牌每张50分。一张7、一张跳过牌加一张万能牌，就是<b>77</b>分。<span class="example" aria-hidden="true" data-shows="Y7 Bskip wild"></span></p>
    <p>赢家的最后一张牌如果让别人罚摸，摸到的牌也要算分。如果谁都没法出牌或摸牌，或者只有几张牌在来回转，就由手牌分数最低的人获胜。</p>
    <p>在<b>500分制</b>比赛中，各局得分累加，每开新的一局，就轮到下一个座位先出牌。某一局的赢家累计达到500分或以上时，比赛结束。</p>
    <h2>自定义规则</h2>
    <p><b>快速</b>：一局定胜负，可以叠加。<b>官方</b>：500分制，可以质疑，不能叠加。</p>
    <ul>
      <li><b>叠加：</b>可以用+2接+2，或用+4接+4。不叠加的人要按累计的张数摸牌，并停一回合。有人出完手牌后，就不能再叠加；叠加+4时，手里有当前颜色的牌也没关系。<span class="example" role="img" aria-label="两张+2，一共要摸四张" data-shows="Rdraw-two - Gdraw-two - back back back back"></span></li>
      <li><b>+4可叠+2：</b>混合叠加。+4也能接在+2后面，但反过来不行。<span class="example" aria-hidden="true" data-shows="Ydraw-two - wild-draw-four"></span></li>
      <li><b>使诈与质疑：</b>不管手里有什么牌都能出+4，被罚的人可以质疑，并查看对方的手牌。如果有诈，出牌的人摸四张，质疑的人照常出牌。如果质疑错了，质疑的人摸六张，并停一回合。叠加上去的牌不能质疑。<span class="example" role="img" aria-label="手里有蓝色8，却在蓝色3后面出+4，就是使诈" data-shows="B3 - wild-draw-four B8"></span></li>
      <li><b>7-0换牌：</b>出7，就选一个人和你交换手牌；出0，所有人都把手牌顺着出牌方向传给下家。作为最后一张牌打出时不换牌。<span class="example" aria-hidden="true" data-shows="G7 R0"></span></li>
      <li><b>抢出：</b>手里有和弃牌堆最上面那张一模一样的牌（万能牌除外），没轮到你也能抢着出，然后从你这里接着往下轮。<span class="example" aria-hidden="true" data-shows="B4 - B4"></span></li>
      <li><b>摸到能出为止：</b>摸牌时要一张接一张地摸，直到摸到能出的牌。这张牌可以打出，也可以不出。<span class="example" role="img" aria-label="桌上是红色5，你摸到绿色1和蓝色8，摸到黄色5才停" data-shows="R5 - G1 B8 Y5"></span></li>
      <li><b>有牌必出：</b>只要有能出的牌，就必须出：不能按“摸牌”或“不出”，也不能直接摸走叠加的罚牌。不过不会强迫你使诈。<span class="example" aria-hidden="true" data-shows="R5 - R9"></span></li>
    </ul>
    <h2>搭档、名次和一次出多张</h2>
    <ul>
      <li><b>搭档：</b>有4、6、8或10个座位时，面对面的两人是一组，带有相同的图形。一人出完，两人都得到所有对手手牌的分数。不能抓自己的搭档；只有打开<b>搭档互看手牌</b>才能看到搭档的牌。</li>
      <li><b>打到排出名次：</b>出完的人获得名次，其他人继续，直到只剩一人。最后一张牌的效果照常生效。每领先一位玩家得20分。只剩电脑时，可以跳到结束。至少需要三个座位，而且不能和搭档同时使用。</li>
      <li><b>一次出多张：</b>按<b>出多张</b>或<kbd>M</kbd>，先选一张能出的牌，再选数字或符号相同的牌，然后按出现的按钮或再按<kbd>M</kbd>。最后一张决定颜色。效果会累加，但手牌只交换一次，质疑针对所有的+4。刚摸到的牌和抢出的牌只能单独出。剩一张牌时要喊UNO；直接出完则不用。 <span class="example" aria-hidden="true" data-shows="R5 - R3 B3 G3"></span></li>
      <li><b>赛制：</b>可以打到100、200、300或500分，也可以打3、5或10局。并列领先时加赛一局。给自定义规则起个名字并<b>保存</b>，以后点一下就能选用，在房间里也一样。</li>
    </ul>
    <h2>共用一台设备</h2>
    <p>真人加电脑，最多十名玩家。换人时所有手牌都会隐藏，直到下一个人按<b>看我的牌</b>。忘了喊UNO一律罚摸两张，也不能抢出。</p>
    <h2>提示与复盘</h2>
    <p><b>提示</b>会标出困难电脑拿着你的牌会怎么打。用了提示的对局在战绩里单独统计。打完一局后，<b>复盘</b>可以回放全程，指出转折点。<b>星级</b>看的是你的选择，而不是运气：真正的选择中有九成选对，得三星；八成，得两星；六成或获胜，得一星。出哪张牌会影响胜负的回合，以及出现失误的回合，才算真正的选择。至少两次选择才评星，至少三次才能得三星。用了提示最多得一星。</p>
    <h2>键盘操作</h2>
    <p>在手牌中，左右方向键逐张选牌，上下方向键只选能出的牌。按<kbd>Enter</kbd>出牌，按<kbd>D</kbd>选择“摸牌”或“不出”，按<kbd>U</kbd>喊UNO或抓人，按<kbd>Esc</kbd>暂停。按<kbd>S</kbd>可以按颜色或数字理牌。</p>
    <p>使用读屏软件时，按<kbd>T</kbd>读出弃牌堆最上面的牌，<kbd>P</kbd>读出你能出的牌，<kbd>C</kbd>读出每个人的牌数，<kbd>L</kbd>读出最近几步。开启<b>等等我</b>后，只有你按<b>下一步</b>或<kbd>N</kbd>，电脑才会行动。</p>
