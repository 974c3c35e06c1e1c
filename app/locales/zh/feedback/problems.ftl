empty = { $field ->
    [name] 请填写名字。
    [email] 请填写邮箱地址。
   *[message] 请填写留言。
}
too-long = { $field ->
    [name] 名字有{ $length }个字符，最多只能有{ $limit }个。
    [email] 邮箱地址有{ $length }个字符，最多只能有{ $limit }个。
   *[message] 留言有{ $length }个字符，最多只能有{ $limit }个。
}
not-an-address = 这不太像邮箱地址。格式应类似name@example.com。

refused-too-many = 你的网络发来的留言太多了，请{ $minutes }分钟后再试。
refused-invalid = 有些内容需要再检查一下。
refused-malformed = 请求不是UTF-8格式的URL编码表单。
refused-too-large = 内容超过了128 KiB的上限，请返回删减一些。
refused-honeypot = 有个隐藏栏被填上了，这很像垃圾信息程序的做法。请关闭自动填表工具后再试。
refused-foreign-origin = 这条留言是从其他网站的页面发来的。
refused-outbox-full = 网站的邮箱满了，请稍后再试。
refused-not-stored = 服务器没能保存留言，请稍后再试。
refused-unreachable = 连不上服务器，请检查网络。
refused-timed-out = 服务器响应超时。再试一次不会重复发送。
refused-no-mailbox = 站长还没有设置收件箱，所以本站暂时无法接收留言。
