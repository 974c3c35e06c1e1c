review-title = UNO के राउंड का रिव्यू
review-description = UNO के राउंड की एक-एक चाल देखें और जानें कि खेल कहाँ पलटा।
nothing-to-review = UNO का एक राउंड पूरा करें, फिर उसका रिव्यू यहाँ देखें।
cannot-replay = उस राउंड का रीप्ले नहीं हो सकता: उसका कुछ हिस्सा गायब है।
whose-round = किसका राउंड
replay = रीप्ले
findings = खास बातें
working = आपके चांस का हिसाब लग रहा है…
previous-move = पिछली चाल
next-move = अगली चाल
move-slider = चाल
move-of = { $number ->
    [0] कार्ड बँटे।
   *[other] { $last } में से चाल { $number }।
}
face-up = सबके कार्ड दिखाएँ
chance-now = आपकी जीत का चांस: { $chance }%
course = { $won ->
    [true] शुरू में आपका चांस { $start }% था। आपकी चालों में यह चाल { $high_move } पर सबसे ज़्यादा ({ $highest }%) और चाल { $low_move } पर सबसे कम ({ $lowest }%) रहा। आखिर में आपकी जीत हुई।
   *[false] शुरू में आपका चांस { $start }% था। आपकी चालों में यह चाल { $high_move } पर सबसे ज़्यादा ({ $highest }%) और चाल { $low_move } पर सबसे कम ({ $lowest }%) रहा। आखिर में आपकी हार हुई।
}
never-moved = आपकी बारी आने से पहले ही राउंड खत्म हो गया।
well-played = { $won ->
    [true] बढ़िया खेल, और जीत भी
   *[false] हार हुई, पर खेल बढ़िया रहा
}
no-mistakes = जितना आपको पता हो सकता था, उस हिसाब से आपकी कोई चाल सबसे अच्छी चाल से साफ़ तौर पर कमज़ोर नहीं थी।
turning-points = { $count } अहम मोड़
signed = { $sign ->
    [plus] +{ $size }
    [minus] –{ $size }
   *[none] 0
}
split = इस टेबल के आम { $usual }% चांस पर असर: बँटे कार्ड { $deal }, उठाए कार्ड { $draws }, आपके फ़ैसले { $choices }।
move-cost = चाल { $number } से { $cost } पॉइंट का नुकसान
you-drew = आपने कार्ड उठाना चुना।
did-not-call = आपने UNO नहीं बोला।
better = बेहतर चाल
better-call = UNO बोलें: भूलने पर दो कार्ड उठाने पड़ते हैं।
worth = उस चाल में { $best }% चांस था, आपकी चाल में { $left }%।
show = दिखाएँ
try-from-here = यहाँ से खेलें
try-again = यह बाज़ी फिर खेलें
assumption = चालें सिर्फ़ उसी जानकारी से परखी जाती हैं जो आपको हो सकती थी। चांस यह मानकर निकाले गए हैं कि आगे आपकी चालें हिंट जैसी होंगी और सामने इसी लेवल के बॉट होंगे। इंसानों को मीडियम माना गया है।

practice-title = UNO प्रैक्टिस
practice-description = UNO की रिव्यू की हुई बाज़ी फिर खेलें।
not-counted = यह राउंड आपके आँकड़ों में नहीं जुड़ता।
