### What every page has, and the hub.

parlour = Parlour
page-title = { $title } · { parlour }
copyright = © 2026 Parlour
# In the footer, which has room for about 16 letters.
report-a-bug = Report a Bug
share-on = Share on { $site }
opens-in-new-tab = { $label } (opens in a new tab)
not-kept = This browser can’t store anything, so your progress won’t be kept.
set-aside = Some saved data couldn’t be read. It has been kept aside, not erased.
newer-data = Some data comes from a newer release. Update to keep progress.
feedback-sent = Your feedback has been sent. Its reference is { $reference }.

## The hub

hub-title = Games for a spare minute
hub-description = Free games for all ages, with no sign-up and no adverts. Play by touch, mouse or keyboard.
hub-welcome = Pull up a chair and pick a game.
more = More
friends = Friends
play-with-friends = Play with friends
daily = Daily
decks = Decks
little-ones = Little ones
todays-deals = Today’s deals
streak-has-ended = Streak ended
deals-done = { $done } of { $deals }
streak = { $days }-day streak
next-deal = Next deal
todays-summary = Your day
stats = Stats
settings = Settings
install = Install
install-parlour = Install Parlour
practise = Practise
play-named = Play { $game }
continue-named = Continue { $game }
practise-named = Practise { $game }
options-for = Options for { $game }
install-afterwards = That copy starts empty: to bring your records along, export them in Settings and import them there.
install-on-ios = On an iPhone or iPad, tap Share in Safari and then Add to Home Screen. { install-afterwards }
install-on-mac = In Safari 17 or newer, choose File and then Add to Dock. { install-afterwards }

## An address that leads nowhere

page-not-found = Page not found
not-found-description = There is no page at this address.
not-found-text = That card isn’t in our deck. Check the address, or pick a game.
daily-named = Daily deal of { $game }
