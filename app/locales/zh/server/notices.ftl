unsupported = 这个浏览器版本太旧，或关闭了WebAssembly，无法运行游戏。游戏需要Safari 16.4、Chrome 111、Firefox 121或更高版本。你仍然可以查看规则、提交反馈。
load-failure = Parlour没能加载完成，请检查网络。
later = 稍后
reload = 刷新
updates = 版本更新
update-ready = 新版本已就绪。
update = 更新
