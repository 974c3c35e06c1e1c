give-seat = 让其接替{ $holder }的座位
remove = 移出
remove-named = 移出{ $name }
remove-title = 要移出{ $name }吗？
remove-cost = 对方会失去座位和胜局记录。不想让对方再进来，请锁定房间。
let-them-stay = 不移出
give-board = 给对方发一副牌
settings-for = { $name }的设置
name = 名字
rename = 改名
like-everyone = 同大家
make-host = 设为房主

make-up-names = 给所有人随机起名
let-them-type = 让新来的人自己填名字
make-up-title = 给所有人随机起名？
make-up-cost = 已填写的名字会全部清除，成绩里的也一样。新来的人不用再填名字。
keep-names = 保留名字
make-them-up = 随机起名
made-up-names = 水獭, 猎鹰, 海豚, 考拉, 麒麟, 极光, 企鹅, 羚羊, 雪豹, 枫叶, 雄鹰, 海鸥, 珊瑚, 蜂鸟, 流星, 斑马, 雪松, 喜鹊, 猎豹, 彩虹, 火烈鸟, 火箭, 云雀, 荷花, 白鸽, 冰川, 天鹅, 竹子, 松鼠, 闪电, 海马, 北斗, 萤火虫, 芒果, 白鹭, 火山, 驯鹿, 银河, 海星, 清风

screens = 大屏幕
open-a-screen = 打开大屏幕
screen-address = 或在电视上输入：
screen-number = 屏幕{ $number }
this-screen = 本机
remove-screen-cost = 它将不再显示这个房间。不想让它再进来，请锁定房间。
keep-it = 保留
