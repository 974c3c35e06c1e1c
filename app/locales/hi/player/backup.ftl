backup-hint = आपके गेम, रिकॉर्ड और सेटिंग सिर्फ़ इसी डिवाइस पर हैं। उन्हें सँभालकर रखने या दूसरे डिवाइस पर ले जाने के लिए एक्सपोर्ट करें।
export = एक्सपोर्ट
import = इंपोर्ट
erase = मिटाएँ
cancel = कैंसल
import-title = यह बैकअप इंपोर्ट करें?
look-again = इस बीच दूसरे टैब में गेम खेला गया है, इसलिए एक बार फिर देख लें।
erase-title = सब कुछ मिटाएँ?
erase-cost = आपके सेव किए गेम, डेक, फ़ोटो, रिकॉर्ड, स्ट्रीक, सेटिंग और बिना भेजा फ़ीडबैक इस डिवाइस से हमेशा के लिए मिट जाएँगे।
keep-my-data = मेरा डेटा रहने दें
erase-everything = सब कुछ मिटाएँ
erased = सब कुछ मिटा दिया गया है।
exported = “{ $file }” नाम से एक्सपोर्ट हो गया।

nothing-has-changed = कुछ नहीं बदला है।

changes = बदलाव
nothing-to-add = इसमें जोड़ने के लिए कुछ नहीं है।
will-replace = ये चीज़ें बदलेंगी:
will-add = ये चीज़ें जुड़ेंगी:
will-keep = ये चीज़ें इसी डिवाइस वाली रहेंगी:
this-devices = इस डिवाइस वाला
the-files = फ़ाइल वाला
clash = { $game }: आपको कौन-सा गेम जारी रखना है?
own-is-daily = इस डिवाइस का गेम आपकी डेली बाज़ी है। फ़ाइल वाला चुनने पर यह अभी के स्कोर पर खत्म हो जाएगी।
files-is-daily = फ़ाइल वाला गेम आपकी डेली बाज़ी है। उसे न चुनने पर इस डिवाइस पर उस बाज़ी की सिर्फ़ प्रैक्टिस हो सकेगी।

preferences = आपकी सेटिंग
feedback-draft = फ़ीडबैक का ड्राफ़्ट
no-room-for-feedback = बिना भेजा फ़ीडबैक: फ़ाइल के सारे फ़ीडबैक के लिए जगह नहीं है
waiting-feedback = फ़ीडबैक, जो अभी भेजा जाना है
unreadable-data = डेटा, जो पढ़ा नहीं जा सका ({ $key })
game-options = { $game }: ऑप्शन
game-challenge = { $game }: एक चैलेंज
result-of-files-game = { $game }: उस गेम का नतीजा, जो फ़ाइल में अधूरा है
game-under-way = { $game }: एक अधूरा गेम
finished-in-file = { $game }: अधूरे गेम की जगह फ़ाइल से उसका नतीजा
untouched-deal = { $game }: एक बाज़ी, जिसमें आपने कोई चाल नहीं चली
own-game-under-way = { $game }: इस डिवाइस का अधूरा गेम
newer-records = { $game }: नए रिकॉर्ड
games = { $games } गेम
dailies = { $days ->
    [one] { $days } डेली बाज़ी
   *[other] { $days } डेली बाज़ियाँ
}
added-games = { $game }: { games }
added-dailies = { $game }: { dailies }
added-both = { $game }: { games } और { dailies }
daily-replaced = { $game }: { $date } के डेली नतीजे ({ $own }) की जगह फ़ाइल वाला नतीजा ({ $standing })
daily-kept = { $game }: { $date } का डेली नतीजा ({ $standing })
no-result-yet = जारी है
last-result = { $game }: पिछला नतीजा
online-results = ऑनलाइन गेम के नतीजे
stickers = बच्चों के स्टिकर
added-deck = { $titled ->
    [true] डेक “{ $title }”
   *[false] बिना नाम का डेक
}
deck-records = डेक: रिकॉर्ड
deck-practice = डेक: चूकी हुई जोड़ियाँ
deck-options = डेक: विकल्प
decks-not-exported = इस ब्राउज़र में रखे डेक पढ़े नहीं जा सके, इसलिए वे फ़ाइल में नहीं हैं।
