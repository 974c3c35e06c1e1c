### Notices that stand outside the app, so that they show when it can’t run.

unsupported = This browser is too old for the games, or has WebAssembly turned off. They need Safari 16.4, Chrome 111, Firefox 121 or later. The rules and the feedback form still work.
load-failure = Parlour couldn’t finish loading. Check your connection.
later = Later
reload = Reload
updates = Updates
update-ready = A new version is ready.
update = Update
erasure = Safari erases your records and decks after 7 days without a visit. To keep them, export a backup, or install Parlour and import it there.
show-how = Show me
understood = OK
