all-games = सभी गेम
continue-game = जारी रखें
options = ऑप्शन
replace-title = सेव किया गेम हटाएँ?
replace-cost = आपका एक गेम अधूरा है। नया शुरू करने पर वह हट जाएगा।
keep-it = रहने दें
start-the-new-game = नया गेम शुरू करें
pause = रोकें
paused = गेम रुका है
resume = जारी रखें
restart = रीस्टार्ट
restart-title = गेम रीस्टार्ट करें?
restart-cost = यह गेम हट जाएगा और नए कार्ड बँटेंगे।
restart-daily-cost = यह आपकी डेली बाज़ी है। रीस्टार्ट करने पर यह अभी के स्कोर पर खत्म हो जाएगी और नए कार्ड बँटेंगे।
keep-playing = खेलते रहें

menu = मेन्यू
score = स्कोर
players = खिलाड़ी

new-game = नया गेम
unreadable-save-title = आपका सेव किया गेम खुल नहीं पाया
save-is-damaged = वह खराब हो गया है। उसे मिटाया नहीं है, अलग रख दिया है।
save-is-newer = वह Parlour के नए वर्ज़न का है और उसी के लिए रखा गया है। यहाँ नया गेम सेव नहीं होगा।
which-deal-title = कौन-सी बाज़ी खेलनी है?
which-deal-text = इस लिंक के आखिर में विराम चिह्न है, जो शायद साथ लिखे मैसेज से आ गया है।
deal-seed = बाज़ी “{ $seed }”
under-way-title = आपका एक गेम अधूरा है
under-way-text = नया गेम शुरू करने पर अधूरा गेम हट जाएगा।
challenge-title = आपके लिए एक चैलेंज है
play-the-challenge = चैलेंज खेलें
skip-the-challenge = इसे छोड़कर नया गेम खेलें
other-tab-title = दूसरे टैब में इससे नया गेम है
other-tab-text = दोनों में से एक ही रखा जा सकता है।
use-the-newer-game = नया वाला गेम लें
keep-this-game = यही गेम रखें
ended-title = यह गेम खत्म हो चुका है
ended-text = इसे दूसरे टैब में पूरा किया या बदल दिया गया।
needs-javascript-html = <p class="notice">गेम के लिए JavaScript ज़रूरी है। नियम और फ़ीडबैक फ़ॉर्म उसके बिना भी खुलते हैं।</p>

bad-link-title = यह लिंक काम नहीं करता
bad-link-cost = नया गेम आपके सेव किए गेम की जगह ले लेगा।
bad-link-choice = इसका “{ $name }” इनमें से एक होना चाहिए: { $choices }।
bad-link-beat = इसमें “beat” पूरी संख्या होनी चाहिए।
bad-link-check = इसका कुछ हिस्सा गायब है या बदल गया है, इसलिए इसे दोबारा मँगाएँ।
bad-link-seed = इसमें टारगेट स्कोर तो है, पर बाज़ी के लिए “seed” नहीं है।
