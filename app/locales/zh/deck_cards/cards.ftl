face-down = { $second ->
    [true] 第{ $number }张，未翻开，蓝色背面
   *[false] 第{ $number }张，未翻开，红色背面
}
photo = 照片{ $number }
read-aloud = 朗读卡片
untitled = 未命名卡组
most-missed = 出错最多
missed-by = { $turns ->
    [true] { $count }次
   *[false] { $count }人
}

opening = 正在打开卡组…
not-opened = 无法打开此卡组
not-here = 它不在本设备上。如果这是别人发来的网址，请向对方索要“分享”里的链接。
unreadable = 它已损坏，或来自更新版本的Parlour。它仍被保留，没有删除。
too-few = 它至少需要两组完整的配对。
newer-link = 它由更新版本的Parlour生成。请刷新以更新。
edit = 编辑

times-table = { $table }的乘法表
animals-in-two-languages = 双语动物
first-words = 看图识词
