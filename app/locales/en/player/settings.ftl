### The settings page.

settings-description = Sound, motion and pace, and a backup of your records.
sound-and-touch = Sound and touch
volume = Volume
haptics = Haptics
play-settings = Play
reduce-motion = Reduce motion
game-pace = Game pace
slow = Slow
normal = Normal
fast = Fast
wait-for-me = Wait for me
pace-hint = How quickly UNO’s bots move, and how long a missed pair shows when there is no clock. With “Wait for me”, a bot moves only when you say so. Simon Says has a speed of its own.
your-data = Your data
install-hint = Parlour plays offline once it has loaded. Installed, it also opens from your home screen.
offline-ready = Ready to play offline
