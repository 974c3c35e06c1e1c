### Match Me’s start page.

description = A memory card game against the clock. Four sizes, a relaxed mode, and pass-and-play for up to four.
difficulty = Difficulty
card-set = Cards
party-hint = Take turns on this device, with no clock.
clock = Clock
timed = Timed
starting-time = Starting time, in seconds
time-not-whole = Use a whole number of seconds, from 10 to 600.
time-too-short = That is too short. Use 10 to 600 seconds.
time-too-long = That is too long. Use 10 to 600 seconds.
own-cards = Use your own cards
