choose-a-colour = रंग चुनें
swap-hands-with = किससे कार्ड बदलें?
swap-choice = { $name }, { uno-cards }
you-hold = आपके पास { $count }
wait-for-me = मेरे कहने पर: बॉट तभी चलें जब मैं कहूँ
bluff-title = ब्लफ़ था!
no-bluff-title = ब्लफ़ नहीं था
go-on = आगे बढ़ें
bluffed = { $player ->
    [you] आपके पास { lower-case-colour } कार्ड था। आपको { $count } उठाने होंगे।
   *[other] { $player } के पास { lower-case-colour } कार्ड था। उन्हें { $count } उठाने होंगे।
}
did-not-bluff = { $player ->
    [you] आपके पास { lower-case-colour } कार्ड नहीं था। चैलेंजर को { $count } उठाने होंगे।
   *[other] { $player } के पास { lower-case-colour } कार्ड नहीं था। आपको { $count } उठाने होंगे।
}
latest-plays = पिछली चालें
newest-first = नई सबसे पहले
pause-resume = जारी रखें
pause-rules = नियम
pause-leave = छोड़ें
pause-summary = { $game }। छोड़ने पर भी गेम सेव रहेगा।

hands-and-points = कार्ड और पॉइंट
next-round = अगला राउंड
leave = छोड़ें
review = रिव्यू
wins = { $player ->
    [you] आपकी जीत!
   *[other] { $player } की जीत!
}
wins-round = { $player ->
    [you] आपने राउंड { $round } जीता!
   *[other] { $player } ने राउंड { $round } जीता!
}
wins-match = { $player ->
    [you] आपने मैच जीत लिया!
   *[other] { $player } ने मैच जीत लिया!
}
points-gained = +{ points }
bot-level = { $level ->
    [easy] { uno-easy }
    [medium] { uno-medium }
    [hard] { uno-hard }
   *[mixed] मिक्स
}
bots-at-level = { bot-level } लेवल के { $count } बॉट
tally = { $hints ->
    [true] { bots-at-level } के खिलाफ़, हिंट के साथ: { $played } खेले, { $won } जीते।
   *[false] { bots-at-level } के खिलाफ़: { $played } खेले, { $won } जीते।
}
counted-apart = एक डिवाइस पर मिलकर खेले गेम आपके अपने गेम से अलग गिने जाते हैं।
share-together = { deal } में हमारा मुकाबला हुआ और { points } के साथ { $player } की जीत हुई। यही बाज़ी आप भी खेलें!
new-rating = { $way ->
    [up] आपकी रेटिंग: { $rating }, { $by } बढ़ी
    [down] आपकी रेटिंग: { $rating }, { $by } घटी
   *[same] आपकी रेटिंग: { $rating }
}
pair-wins = { $player ->
    [you] आपकी और { $partner } की जीत!
   *[other] { $player } और { $partner } की जीत!
}
pair-wins-round = { $player ->
    [you] आपने और { $partner } ने राउंड { $round } जीता!
   *[other] { $player } और { $partner } ने राउंड { $round } जीता!
}
pair-wins-match = { $player ->
    [you] आपने और { $partner } ने मैच जीत लिया!
   *[other] { $player } और { $partner } ने मैच जीत लिया!
}
after-round = { $rounds } में से राउंड { $round } के बाद
lead-is-shared = सबसे आगे बराबरी है, इसलिए एक राउंड और होगा।
tally-with-a-partner = साथी के साथ आपने इस टेबल पर { $played } में से { $won } जीते हैं।
share-pair = हमने { deal } खेला, और { $name } और { $partner } { points } से जीते। यही बाज़ी आप भी खेलें!
house-rules = हाउस रूल
quick = झटपट
official = ऑफ़िशियल
partners-or-play-on = जोड़ी साथ जीतती है, इसलिए जोड़ी में स्थान के लिए खेल जारी नहीं रहता।
partners-need-seats = जोड़ी नहीं: उसके लिए 4, 6, 8 या 10 सीटें चाहिए।
play-on-needs-seats = स्थान के लिए खेलने को कम से कम तीन सीटें चाहिए।
