all-games = 全部游戏
continue-game = 继续
options = 选项
replace-title = 要覆盖存档吗？
replace-cost = 你还有一局没玩完。开始新游戏就会放弃那一局。
keep-it = 保留
start-the-new-game = 开始新游戏
pause = 暂停
paused = 已暂停
resume = 继续
restart = 重开
restart-title = 要重开一局吗？
restart-cost = 这一局将作废，并重新发牌。
restart-daily-cost = 这是你今天的每日一局。重开会按目前的得分结算，并重新发牌。
keep-playing = 接着玩

menu = 菜单
score = 得分
players = 玩家

new-game = 新游戏
unreadable-save-title = 存档打不开
save-is-damaged = 存档已损坏。它已另行保存，没有删除。
save-is-newer = 这个存档来自较新版本的Parlour，会留给新版使用。在这里开始的新游戏不会保存。
which-deal-title = 要玩哪一局？
which-deal-text = 这个链接以标点结尾，标点可能是从句子里一起复制过来的。
deal-seed = “{ $seed }”这一局
under-way-title = 你还有一局没玩完
under-way-text = 开始这一局会覆盖它。
challenge-title = 有个挑战在等你
play-the-challenge = 接受挑战
skip-the-challenge = 不挑战，另开一局
other-tab-title = 另一个标签页里有较新的一局
other-tab-text = 只能保留一局。
use-the-newer-game = 用较新的那局
keep-this-game = 保留这一局
ended-title = 这一局已结束
ended-text = 它已在另一个标签页里玩完或被覆盖。
needs-javascript-html = <p class="notice">游戏需要启用JavaScript。不启用也能查看规则、提交反馈。</p>

bad-link-title = 链接无效
bad-link-cost = 新游戏会覆盖你的存档。
bad-link-choice = 链接中的“{ $name }”必须是以下之一：{ $choices }。
bad-link-beat = 链接中的“beat”必须是整数。
bad-link-check = 链接不完整或被改动过，请让对方重发一次。
bad-link-seed = 链接里有要挑战的成绩，却缺少开局用的“seed”。
