simon-goal = { simon-arcade }, { $goal } तक
simon-speed = { $speed ->
    [slow] धीमी
    [fast] तेज़
   *[normal] नॉर्मल
}
simon-untimed = नो लिमिट
simon-players = { $count } खिलाड़ी
uno-quick = झटपट
uno-official = ऑफ़िशियल
uno-house-rules = हाउस रूल
uno-no-stacking = बिना स्टैकिंग
uno-mixed-stacking = +2 पर +4
uno-challenges = ब्लफ़ और चैलेंज
uno-seven-zero = 7-0 पर कार्ड बदलें
uno-jump-in = जंप-इन
uno-draw-until = चाल बनने तक उठाएँ
uno-must-play = चाल हो तो चलना ज़रूरी
uno-several = एक साथ कई कार्ड
uno-play-on = स्थान के लिए खेलते रहें
uno-partners = जोड़ी में खेलें
uno-open-hands = साथी के कार्ड खुले
