receipt-subject = 我们已收到你的反馈（{ $reference }）
receipt-text =
    感谢你给Parlour留言，我们已经收到了。

    你的反馈编号是{ $reference }。

    如果你没有给我们留过言，那是别人填了这个邮箱地址，忽略这封邮件即可。
