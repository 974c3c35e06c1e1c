description = दो से दस लोगों और बॉट के लिए कार्ड गेम, स्टैकिंग, चैलेंज, 7-0 और जंप-इन के साथ।
opponents = विरोधी
level = लेवल
lineup = लोगों के साथ खेलें: सीटें, नाम और चेहरे
lineup-hint = किसी इंसान को सीट दें और इसी डिवाइस पर बारी-बारी खेलें।
who-has = सीट { $number }
name-at = सीट { $number } का नाम
face = सीट { $number } का चेहरा: { $faces } में से { $face }
control = { $control ->
    [easy] आसान बॉट
    [medium] मीडियम बॉट
    [hard] मुश्किल बॉट
   *[person] इंसान
}
preset = नियम
house-rules = हाउस रूल
stacking = स्टैकिंग
stacking-off = बंद
stacking-same = एक जैसे
stacking-mixed = +2 पर +4 भी
play-to-500 = 500 तक खेलें
bluff-and-challenge = ब्लफ़ और चैलेंज
seven-zero = 7-0 पर कार्ड बदलें
jump-in = जंप-इन
draw-until-playable = चाल बनने तक उठाएँ
must-play = चाल हो तो चलना ज़रूरी
quick = झटपट
official = ऑफ़िशियल
level-choice = { $level ->
    [easy] आसान
    [medium] मीडियम
   *[hard] मुश्किल
}
