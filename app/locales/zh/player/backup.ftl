backup-hint = 你的存档、记录和设置只保存在本设备上。导出后可以留作备份，也可以带到别的设备上。
export = 导出
import = 导入
erase = 清除
cancel = 取消
import-title = 要导入这份备份吗？
look-again = 另一个标签页里刚玩过游戏，请重新核对。
erase-title = 要清除全部数据吗？
erase-cost = 你的存档、卡组、照片、战绩、连胜和打卡记录、设置和未发送的反馈都会从本设备上永久删除。
keep-my-data = 保留数据
erase-everything = 全部清除
erased = 已清除全部数据。
exported = 已导出为“{ $file }”。

nothing-has-changed = 没有做任何更改。

changes = 变更内容
nothing-to-add = 没有可添加的内容。
will-replace = 将替换：
will-add = 将添加：
will-keep = 将保留本设备上的：
this-devices = 本设备上的
the-files = 文件里的
clash = { $game }：你想接着玩哪一局？
own-is-daily = 本设备上的这局是你的每日一局。选择文件里的，它就会按目前的得分结算。
files-is-daily = 文件里的那局是你的每日一局。不选它的话，在本设备上这一局就只能练习。

preferences = 偏好设置
feedback-draft = 一份反馈草稿
no-room-for-feedback = 待发送的反馈：文件里的无法全部放下
waiting-feedback = 待发送的反馈
unreadable-data = 无法读取的数据（{ $key }）
game-options = { $game }：选项
game-challenge = { $game }：一个挑战
result-of-files-game = { $game }：文件里未完成的那一局的结果
game-under-way = { $game }：未完成的一局
finished-in-file = { $game }：未完成的一局，改用文件里该局的结果
untouched-deal = { $game }：你还没动过的一局
own-game-under-way = { $game }：本设备上未完成的一局
newer-records = { $game }：较新的记录
games = { $games }局游戏
dailies = { $days }次每日一局
added-games = { $game }：{ games }
added-dailies = { $game }：{ dailies }
added-both = { $game }：{ games }和{ dailies }
daily-replaced = { $game }：{ $date }的每日一局结果（{ $own }），换成文件里的（{ $standing }）
daily-kept = { $game }：{ $date }的每日一局结果（{ $standing }）
no-result-yet = 进行中
last-result = { $game }：上一局的结果
online-results = 联机战绩
stickers = 宝宝的贴纸
added-deck = { $titled ->
    [true] 卡组“{ $title }”
   *[false] 未命名的卡组
}
deck-records = 卡组：战绩
deck-practice = 卡组：出错的配对
deck-options = 卡组：选项
decks-not-exported = 无法读取此浏览器保存的卡组，因此文件中没有它们。
