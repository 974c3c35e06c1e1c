play-title = जोड़ी मिलाओ खेलें
play-description = कार्ड पलटें और समय खत्म होने से पहले सारी जोड़ियाँ ढूँढें।
time = समय
moves-label = चालें
pairs-label = जोड़ियाँ
pairs-found = मिली जोड़ियाँ
bonus-on = बोनस ×2
bonus-off = बोनस बंद
board = कार्ड
card-face-down = कार्ड { $number }, बंद
card-open = कार्ड { $number }, { $picture }
card-matched = कार्ड { $number }, { $picture }, जोड़ी बन चुकी
seconds-gained = +{ $seconds } सेकंड

new-cards-dealt = नए कार्ड बँट गए।
flipped = { $picture }।
matched-for = जोड़ी बनी! { $points } पॉइंट और { $seconds } सेकंड।
matched = जोड़ी बनी!
no-match = जोड़ी नहीं बनी।
double-points = डबल पॉइंट!
normal-points = नॉर्मल पॉइंट।
five-seconds-left = 5 सेकंड बाकी।
all-pairs-found = सारी जोड़ियाँ मिल गईं।
time-is-up = समय खत्म।
turn-passed = { $player ->
    [you] आपकी बारी।
   *[other] { $player } की बारी।
}
