advice-swap = { $card } चलकर { $player } से कार्ड बदलें
advice-wild = { $card } चलकर { colour } चुनें
hint-last-card = { $advice }: यह आपका आखिरी कार्ड है।
hint-nothing-to-play = { $advice }: चलने लायक कोई कार्ड नहीं है।
hint-passes-the-stack-on = { $advice }: स्टैक अगले खिलाड़ी पर जाएगा।
hint-worth-the-risk = { $advice }: गलत निकला तो बस 2 कार्ड और।
hint-bluff = { $advice }: ब्लफ़ है, पर रिस्क बनता है।
hint-smaller-hand = { $advice }: बदलकर आपके पास बस { uno-cards }।
hint-stops-next-player = { $advice }: अगला खिलाड़ी रुकेगा, उसके पास बस { uno-cards }।
hint-play-again = { $advice }: फिर आपकी ही बारी आएगी।
hint-next-drew-on = { $advice }: रंग { lower-case-colour } होगा, जो अगले खिलाड़ी के पास नहीं था।
hint-longest-colour = { $advice }: रंग { lower-case-colour } होगा, जो आपके पास सबसे ज़्यादा है।
hint-leaves-colour = { $advice }: आगे चलने को { $count ->
    [one] { $count } { lower-case-colour } कार्ड बचेगा।
   *[other] { $count } { colour-oblique } कार्ड बचेंगे।
}
hint-only-move = { $advice }: आपके पास यही एक चाल है।
hint-takes-no-risk = { $advice }: इसमें चैलेंज हारने का डर नहीं।
hint-keeps-own-hand = { $advice }: आपके कार्ड आपके पास रहेंगे।
hint-spends-no-wild = { $advice }: कोई वाइल्ड खर्च नहीं होगा।
hint-sheds-a-card = { $advice }: आपका एक कार्ड कम होगा।
hint-saves = { $advice }: { $card } बाद के लिए बचा रहेगा।
hint-makes-next-draw = { $advice }: अगले खिलाड़ी पर { $count } कार्ड चढ़ेंगे।
hint-skips-next = { $advice }: अगले खिलाड़ी की बारी कटेगी।
hint-turn-goes-to = { $advice }: बारी { $name } की होगी, जिनके पास ज़्यादा कार्ड हैं।
hint-keeps-colour = { $advice }: आपके पास एक { lower-case-colour } कार्ड बचा रहेगा।
hint-rest-fits-more = { $advice }: बचे हुए कार्ड ज़्यादा कार्डों पर चलेंगे।
hint-harder-to-follow = { $advice }: दूसरों के लिए इस पर चलना मुश्किल होगा।
hint-no-simple-reason = { $advice }: इससे जीत ज़्यादा होती है, पर वजह आसान नहीं।
advice-several = एक साथ { $count }, आखिरी { $card }
hint-last-cards = { $advice }: ये आपके आखिरी कार्ड हैं।
hint-sheds-several = { $advice }: आपके ज़्यादा कार्ड कम होंगे।
hint-rest-go-together = { $advice }: आपके बाकी कार्डों में से ज़्यादा एक साथ चल सकेंगे।
hint-spares-partner = { $advice }: आपका साथी जीतने वाला है, उसे नुकसान नहीं होगा।
hint-partner-is-next = { $advice }: बारी आपके साथी की होगी, उसके पास बस { uno-cards }।
