backup-hint = आपके गेम, रिकॉर्ड और सेटिंग सिर्फ़ इसी डिवाइस पर हैं। उन्हें सँभालकर रखने या दूसरे डिवाइस पर ले जाने के लिए एक्सपोर्ट करें।
export = एक्सपोर्ट
import = इंपोर्ट
erase = मिटाएँ
cancel = कैंसल
import-title = यह बैकअप इंपोर्ट करें?
look-again = इस बीच दूसरे टैब में गेम खेला गया है, इसलिए एक बार फिर देख लें।
erase-title = सब कुछ मिटाएँ?
erase-cost = आपके सेव किए गेम, रिकॉर्ड, स्ट्रीक, सेटिंग और बिना भेजा फ़ीडबैक इस डिवाइस से हमेशा के लिए मिट जाएँगे।
keep-my-data = मेरा डेटा रहने दें
erase-everything = सब कुछ मिटाएँ
erased = सब कुछ मिटा दिया गया है।
exported = “{ $file }” नाम से एक्सपोर्ट हो गया।
imported = फ़ाइल “{ $file }” इंपोर्ट हो गई।

too-large = “{ $file }” इंपोर्ट नहीं हुई: फ़ाइल 5 MB से बड़ी है।
empty = “{ $file }” इंपोर्ट नहीं हुई: फ़ाइल खाली है।
foreign = “{ $file }” इंपोर्ट नहीं हुई: यह फ़ाइल Parlour का बैकअप नहीं है।
damaged = “{ $file }” इंपोर्ट नहीं हुई: फ़ाइल लाइन { $line } पर अधूरी या खराब है।
newer = “{ $file }” इंपोर्ट नहीं हुई: फ़ाइल Parlour के नए वर्ज़न की है।
damaged-value = “{ $file }” इंपोर्ट नहीं हुई: फ़ाइल में “{ $key }” खराब है।
unreadable = “{ $file }” इंपोर्ट नहीं हुई: फ़ाइल पढ़ी नहीं जा सकी।
no-room = “{ $file }” इंपोर्ट नहीं हुई: ब्राउज़र में इस फ़ाइल के लिए जगह नहीं है।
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
