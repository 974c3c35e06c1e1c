points = { $count } पॉइंट
moves = { $count ->
    [one] { $count } चाल
   *[other] { $count } चालें
}
moves-oblique = { $count ->
    [one] { $count } चाल
   *[other] { $count } चालों
}
pairs = { $count ->
    [one] { $count } जोड़ी
   *[other] { $count } जोड़ियाँ
}
pairs-oblique = { $count ->
    [one] { $count } जोड़ी
   *[other] { $count } जोड़ियों
}
sequences = { $count } पैटर्न
mark = { $unit ->
    [moves] { moves }
    [pairs] { pairs }
    [sequences] { sequences }
   *[points] { points }
}
mark-oblique = { $unit ->
    [moves] { moves-oblique }
    [pairs] { pairs-oblique }
    [sequences] { sequences }
   *[points] { points }
}

stars = 3 में से { $count } स्टार

race-you = आप
race-them = वे

daily-deal = डेली बाज़ी
practice = प्रैक्टिस
to-beat = टारगेट: { mark }
daily-deal-done = { $hints ->
    [true] डेली बाज़ी पूरी, हिंट लेकर
   *[false] डेली बाज़ी पूरी
}
beat-theirs = उनका स्कोर { $theirs }, आप { $gap } से आगे
tied-with-theirs = उनका स्कोर { $theirs }, आप बराबरी पर
lost-to-theirs = उनका स्कोर { $theirs }, आप { $gap } से पीछे

deal = { $deal ->
    [daily] { $game } की { $date } वाली डेली बाज़ी
    [practice] { $game } की { $date } वाली डेली बाज़ी की प्रैक्टिस
   *[any] { $game }
}
share-line = { $ending ->
    [won] { deal } में { mark-oblique } के साथ मेरी जीत हुई। इससे बेहतर करके दिखाएँ!
    [lost] { deal } में मेरी हार हुई। इससे बेहतर करके दिखाएँ!
   *[scored] { deal } में मेरा स्कोर रहा { mark }। इससे बेहतर करके दिखाएँ!
}
share-line-with-hints = { $ending ->
    [won] { deal } में हिंट लेकर { mark-oblique } के साथ मेरी जीत हुई। इससे बेहतर करके दिखाएँ!
    [lost] { deal } में हिंट लेकर भी मेरी हार हुई। इससे बेहतर करके दिखाएँ!
   *[scored] { deal } में हिंट लेकर मेरा स्कोर रहा { mark }। इससे बेहतर करके दिखाएँ!
}
share = शेयर
copied = कॉपी हो गया
copy-by-hand = शेयर करने के लिए इसे कॉपी करें

game-over = गेम खत्म
back-to-game = { $game } पर लौटें
play-again = फिर खेलें
new-best = नया रिकॉर्ड!
best = बेस्ट:
previous-best = पहले { $previous }
among-own = आपके ऐसे पिछले { $games } गेम में नंबर { $place }
play-todays-deal = आज की बाज़ी खेलें
keeps-streak = { streak } बनी रहेगी
