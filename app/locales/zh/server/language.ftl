name-in-english = Simplified Chinese
fonts = none

offer = 用简体中文玩
decline = 不用了

model-translated = 英语以外的语言均由AI模型翻译，未经母语者校对。
suggest-a-correction = 提出修改建议
needs-a-connection = 本设备还没有下载这种语言，请联网后再试。
