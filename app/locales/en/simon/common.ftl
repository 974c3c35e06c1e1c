### What the hub and the player’s own pages say of Simon Says.

simon-name = Simon Says
simon-tagline = Watch, listen, and play the pattern back.
simon-classic = Classic
simon-arcade = Arcade
simon-newest-only = Newest only
simon-reverse = Reverse
simon-add-one = Add one
simon-category = { $mode } · { $count } pads
simon-progress = { $category } · level { $level }
simon-palette = { simon-name }: the palette
simon-sequences = { simon-name }: sequences to replay, where they are longer than this device’s
