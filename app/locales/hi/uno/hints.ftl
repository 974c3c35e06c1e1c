advice-swap = { $card } चलकर { $player } से कार्ड बदलें
advice-wild = { $card } चलकर { colour } चुनें
hint-last-card = { $advice }: यह आपका आखिरी कार्ड है।
hint-nothing-to-play = { $advice }: चलने लायक कोई कार्ड नहीं है।
hint-passes-the-stack-on = { $advice }: स्टैक अगले खिलाड़ी पर जाएगा।
hint-worth-the-risk = { $advice }: गलत निकला तो बस 2 कार्ड और।
hint-bluff = { $advice }: ब्लफ़ है, पर रिस्क बनता है।
hint-other-hand = { $advice }: { uno-cards } { $count ->
    [one] मिलेगा
   *[other] मिलेंगे
}, पर इससे बेहतर कुछ नहीं।
hint-smaller-hand = { $advice }: आपके कार्ड कम हो जाएँगे।
hint-stops-next-player = { $advice }: अगले खिलाड़ी के पास बस { uno-cards }।
hint-sheds-points = { $advice }: किसी के जीतने से पहले पॉइंट निकाल दें।
hint-play-again = { $advice }: फिर आपकी ही बारी आएगी।
hint-next-drew-on = { $advice }: अगले खिलाड़ी ने { colour-oblique } पर उठाया था।
hint-longest-colour = { $advice }: आपके पास { colour-oblique } सबसे ज़्यादा हैं।
hint-keeps-wild = { $advice }: वाइल्ड बाद के लिए बचा रहेगा।
hint-keeps-cards = { $advice }: चलने लायक कार्ड बाद के लिए बचेंगे।
hint-last-of-colour = { $advice }: हाथ से { lower-case-colour } रंग निकल जाएगा।
hint-leaves-colour = { $advice }: आगे चलने को { $count ->
    [one] { $count } { lower-case-colour } कार्ड बचेगा।
   *[other] { $count } { colour-oblique } कार्ड बचेंगे।
}
hint-changes-colour = { $advice }: रंग आपकी मर्ज़ी का होगा।
