choose-a-colour = रंग चुनें
swap-hands-with = किससे कार्ड बदलें?
swap-choice = { $name }, { uno-cards }
you-hold = आपके पास { $count }
wait-for-me = मेरे कहने पर: बॉट तभी चलें जब मैं कहूँ
bluff-title = ब्लफ़ था!
no-bluff-title = ब्लफ़ नहीं था
go-on = आगे बढ़ें
bluffed = { $player ->
    [you] आपके पास { lower-case-colour } कार्ड था। आपको 4 उठाने होंगे।
   *[other] { $player } के पास { lower-case-colour } कार्ड था। उन्हें 4 उठाने होंगे।
}
did-not-bluff = { $player ->
    [you] आपके पास { lower-case-colour } कार्ड नहीं था। चैलेंजर को 6 उठाने होंगे।
   *[other] { $player } के पास { lower-case-colour } कार्ड नहीं था। आपको 6 उठाने होंगे।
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
