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
stacking = स्टैकिंग
stacking-off = बंद
stacking-same = एक जैसे
stacking-mixed = +2 पर +4 भी
bluff-and-challenge = ब्लफ़ और चैलेंज
seven-zero = 7-0 पर कार्ड बदलें
jump-in = जंप-इन
draw-until-playable = चाल बनने तक उठाएँ
must-play = चाल हो तो चलना ज़रूरी
level-choice = { $level ->
    [easy] आसान
    [medium] मीडियम
   *[hard] मुश्किल
}
several-at-once = एक साथ कई कार्ड
play-on = स्थान के लिए खेलते रहें
partners = जोड़ी में खेलें
open-hands = साथी के कार्ड खुले
length = गेम की लंबाई

rules-name = इन नियमों का नाम
rules-can-be-saved = कोई नियम बदलें, फिर इन नियमों को एक नाम से सेव कर सकेंगे।
save-rules = सेव करें
delete-rules = मिटाएँ
rules-saved = { preset } में “{ $name }” नाम से सेव हो गए।
rules-deleted = मिटा दिए। सेव करने से वापस आ जाएँगे।
rules-need-a-name = पहले नाम लिखें।
rules-name-taken = दूसरे नियमों का नाम पहले से “{ $name }” है।
too-many-rules = ज़्यादा से ज़्यादा { $count } सेट सेव हो सकते हैं। पहले एक मिटाएँ।

challenges-mean = +4 ब्लफ़ हो सकता है। चैलेंज सही हुआ तो वे चार उठाएँगे, गलत हुआ तो आप छह।
seven-zero-means = 7 से आप किसी से भी अपने कार्ड बदलते हैं। 0 से सबके कार्ड आगे खिसकते हैं।
jump-in-means = ऊपर वाले जैसा हूबहू कार्ड बिना बारी के भी चल सकते हैं।
draw-until-means = कार्ड तब तक उठाने होंगे जब तक चलने लायक कार्ड न मिले।
must-play-means = चलने लायक कार्ड हो तो न उठा सकते हैं, न पास कर सकते हैं।
several-means = एक ही नंबर या निशान के कार्ड साथ चल सकते हैं। आखिरी से रंग तय होता है।
play-on-means = जिसके कार्ड खत्म, उसका स्थान पक्का। बाकी खेलते हैं, जब तक एक न बचे।
partners-mean = आप सामने बैठे खिलाड़ी के साथ हैं। एक के कार्ड खत्म, तो दोनों की जीत।
open-hands-mean = आप और आपका साथी एक-दूसरे के कार्ड देख सकते हैं।
