over-title = UNO结果
over-description = 你上一局UNO的成绩。
