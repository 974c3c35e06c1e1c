name-in-english = Simplified Chinese
fonts = none

offer = 用简体中文玩
decline = 不用了

model-translated = 英语以外的语言均由AI模型翻译，未经母语者校对。
suggest-a-correction = 提出修改建议
needs-a-connection = 本设备还没有下载这种语言，请联网后再试。
change-loses-progress = 这个浏览器无法保存你的对局和成绩，切换语言后它们会丢失。
change-anyway = 仍要切换
