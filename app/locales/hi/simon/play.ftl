play-title = साइमन सेज़ खेलें
play-description = बटनों को चमकते देखें, फिर वही पैटर्न दोहराएँ।
red = लाल
yellow = पीला
green = हरा
purple = बैंगनी
blue = नीला
orange = नारंगी
arcade-to = { simon-arcade }, { $goal } तक
level = लेवल
high-score = हाई स्कोर
start = स्टार्ट
last = पिछला
replay-last = पिछला पैटर्न फिर देखें
longest = बेस्ट
replay-longest = बेस्ट (सबसे लंबा) पैटर्न फिर देखें
pads-repeated = दोहराए गए बटन
progress = { $total } में से { $done }
marked-out = (आउट)
share-party-win = { $player ->
    [you] { deal } में हमारा मुकाबला हुआ और लेवल { $level } पर मेरी जीत हुई। यही बाज़ी आप भी खेलें!
   *[other] { deal } में हमारा मुकाबला हुआ और लेवल { $level } पर { $player } की जीत हुई। यही बाज़ी आप भी खेलें!
}

replaying = रीप्ले जारी…
press-start-or-any-key = स्टार्ट या कीबोर्ड पर कुछ दबाएँ
press-start = स्टार्ट दबाएँ
a-player-is-out = एक खिलाड़ी आउट।
your-turn = आपकी बारी
your-turn-backwards = आपकी बारी, उल्टा दबाएँ
game-over = गेम खत्म।
too-slow = देर हो गई!
you-beat-simon = आपने साइमन को हराया!
level-number = लेवल { $level }
watch = लेवल { $level } · देखें
watch-player = { $player ->
    [you] { watch }
   *[other] लेवल { $level } · { $player }, देखें
}
players-turn = { $player ->
    [you] { your-turn }
   *[other] { $player } की बारी
}
player-adds = { $player ->
    [you] एक बटन जोड़ें
   *[other] { $player }, एक बटन जोड़ें
}
is-out = { $player ->
    [you] आप आउट हैं।
   *[other] { $player } आउट।
}
wins = { $player ->
    [you] आपकी जीत!
   *[other] { $player } की जीत!
}
right-pad = { $pad } दबाना था।

add-a-pad = एक बटन जोड़ें।
playback = लेवल { $level }: { $pads }।
replay-playback = रीप्ले: { $pads }।
final-score = { $record ->
    [true] स्कोर { $score }, नया हाई स्कोर।
   *[false] स्कोर { $score }।
}
