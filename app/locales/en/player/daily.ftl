### The daily deals.

daily-deals = Daily deals
daily-description = One deal of each game a day, the same for everyone. Keep your streak going.
daily-hint = The same for everyone. Your first attempt counts, even if you restart it.
not-played-yet = Not played yet.
under-way = Under way.
begun-elsewhere = Begun, but not saved on this device.
new-deals-in = New deals in { $hours } h { $minutes } min
start-a-streak = Start a streak today
best-streak = best { $days }
daily-result = { $ending ->
    [won] You won with { mark }.
    [lost] You lost.
    [gave-up] You gave up.
    [gave-up-at] You gave up at { mark }.
   *[scored] You scored { mark }.
}
daily-result-with-hints = { $ending ->
    [won] You won with { mark }, using hints.
    [lost] You lost, using hints.
    [gave-up] You gave up, using hints.
    [gave-up-at] You gave up at { mark }, using hints.
   *[scored] You scored { mark }, using hints.
}

## A result as a label, on a bar of a chart or in brackets

result = { $ending ->
    [won] won with { mark }
    [lost] lost
    [gave-up] gave up
    [gave-up-at] gave up at { mark }
   *[scored] scored { mark }
}
result-with-hints = { $ending ->
    [won] won with { mark }, using hints
    [lost] lost, using hints
    [gave-up] gave up, using hints
    [gave-up-at] gave up at { mark }, using hints
   *[scored] scored { mark }, using hints
}

## The calendar

past-days = Past days
not-played = Not played.
earlier-month = Earlier month
later-month = Later month
day-not-played = { $date }: not played
day-played = { $date }: played
day-with-stars = { $count ->
    [one] { $date }: { $count } star
   *[other] { $date }: { $count } stars
}

## A day that is done. The last two follow a game’s name in the day’s share.

all-done = All done
stars-of-the-day = { $count } of { $most } stars
share-gave-up = gave up
share-with-hints = with hints
