play-title = UNO खेलें
play-description = बॉट के खिलाफ़, या एक ही डिवाइस पर दोस्तों के साथ UNO खेलें।
shuffling = फेंट रहे हैं…
history = हिस्ट्री
hint = हिंट
draw = उठाएँ
pass = पास
challenge = चैलेंज
call = UNO!
draw-count = { $count } उठाएँ
your-hand = आपके हाथ में { uno-cards }
catch = पकड़ें!
catch-player = { $player } को पकड़ें
clockwise = घड़ी की दिशा में।
anticlockwise = घड़ी की उल्टी दिशा में।
discard = { $card }, रंग { colour }
discard-without-colour = { $card }, रंग नहीं चुना गया
seats = सीटें, घड़ी की दिशा में
holds = { uno-cards }।
is-next = अगली बारी।
has-stand-in = इनकी जगह बॉट खेल रहा है।
last-played = { $card } चला।
last-drew = { uno-cards } { drew-verb }।
last-skipped = बारी कटी।
next-move = अगली चाल
sort = सॉर्ट
sorted-by-number = नंबर से सॉर्ट किया।
sorted-by-colour = रंग से सॉर्ट किया।
wide = फैलाएँ
show-result = नतीजा

caught = पकड़ा!
bluff-stamp = ब्लफ़!
fair-stamp = सही!

pass-to = डिवाइस { $player } को दें
show-my-cards = मेरे कार्ड दिखाएँ
since-your-turn = आपकी बारी के बाद की चालें, नई सबसे पहले
hands-are-hidden = बॉट की बारी में सबके कार्ड छिपे रहते हैं।
no-jump-in = एक डिवाइस पर मिलकर खेलते समय जंप-इन बंद रहता है।

playable = चलने लायक कार्ड: { $cards }।
nothing-playable = आपके पास चलने लायक कार्ड नहीं है।
top-card = सबसे ऊपर { $card } है।
stack-is = स्टैक { $count } का है।
cards-held = { $count ->
    [one] { uno-cards } है
   *[other] { uno-cards } हैं
}
has-cards = { $player ->
    [you] आपके पास { cards-held }।
   *[other] { $player } के पास { cards-held }।
}

round-over = राउंड खत्म
may-jump-in = जंप-इन का मौका!
play-or-pass = चलें या पास करें
draw-or-challenge = { $count } उठाएँ या चैलेंज करें
must-draw = आपकी बारी: { $count } उठाएँ
stack-or-draw = स्टैक करें या { $count } उठाएँ
turn = { $player ->
    [you] आपकी बारी
   *[other] { $player } की बारी
}
call-now = UNO बोलें!
exposed = { $player } को पकड़ें!

must-play-if-able = चाल हो तो चलना ज़रूरी है।
call-first = पहले UNO बोलें!
not-your-turn = अपनी बारी आने दें।
only-the-drawn-card = अभी सिर्फ़ उठाया हुआ कार्ड चल सकता है।
does-not-stack = ऊपर { $card } है, उस पर यह स्टैक नहीं होगा।
holds-the-colour = { colour-oblique } कार्ड के रहते यह नहीं चलेगा।
does-not-match = { colour } कार्ड, कोई भी { rank } या वाइल्ड चलें।
does-not-match-wild = { colour } कार्ड या वाइल्ड चलें।

learn = सीखें
learn-by-playing = खेलकर सीखें
new-to-uno = UNO पहली बार? “सीखें” दबाएँ।
first-stack = वैसा ही कार्ड स्टैक करके बचें, या सारे उठाएँ।
first-challenge = ब्लफ़ लगे तो चैलेंज करें। गलत निकला तो 6 उठाएँ।
first-seven-zero = 7 पर कार्डों की अदला-बदली। 0 पर सबके कार्ड आगे।
first-jump-in = हूबहू ऊपर वाला कार्ड हो तो बिना बारी जंप-इन करें।
first-partners = साथी सामने बैठा है। किसी एक के कार्ड खत्म, तो जीत।
first-several = एक जैसे कार्ड साथ चलें: { play-several } दबाएँ।
first-play-on = बाकी खेलते रहेंगे, जब तक एक न बचे।

your-partner = आपके साथी: { $name }।
partners-hand = { $name } के कार्ड
has-not-called = { $name }: UNO बाकी है!
partner-of = { $player ->
    [you] आपके साथी।
   *[other] { $player } के साथी।
}

out-stamp = खत्म!
has-place = स्थान { $place }।
you-are-out = आपका स्थान { $place } है। बाकी खेल रहे हैं।
skip-to-the-end = सीधे अंत पर जाएँ

play-several = कई चलें
put-back = रद्द करें
choose-cards = कार्ड चुनें
last-sets-the-colour = एक जैसे कार्ड दबाएँ। आखिरी से रंग तय होगा।
choose-another = एक और चुनें
play-cards = { $count } कार्ड चलें
cards-chosen = चुने गए: { $count }।
one-card-again = फिर से एक बार में एक कार्ड।
may-play-several = आप एक साथ कई कार्ड चल सकते हैं।
nothing-goes-together = अभी आपके कोई कार्ड साथ नहीं चल सकते।
begin-with-a-lit-card = ऐसे कार्ड से शुरू करें जो चले और जिसके जैसे और हों।
only-alike-together = इसके साथ सिर्फ़ वही नंबर या निशान चलेगा।
