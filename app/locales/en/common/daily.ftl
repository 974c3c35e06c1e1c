### Before a saved game is replaced, when it is a day’s attempt.

replace-daily-cost = Your saved game is your daily attempt. A new game ends it at the score so far.
other-tab-daily-text = Only one can be kept. The newer one is your daily attempt: keeping this game ends that attempt at the score so far.
