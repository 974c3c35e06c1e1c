your-stats = आपके आँकड़े
stats-description = हर गेम में आपने कितनी बार खेला, और आपकी जीत, बेस्ट स्कोर और स्ट्रीक।
stats-hint = खेले गए गेम, जीत, बेस्ट स्कोर और स्ट्रीक सिर्फ़ इसी डिवाइस पर रहते हैं।
clean-slate = अभी खाता नहीं खुला! कोई भी गेम पूरा करें, वह यहाँ दिखेगा।
played = खेले
won = जीते
best = बेस्ट
win-streak = जीत की स्ट्रीक
daily-streak = डेली स्ट्रीक
days = { $days } दिन
longest-streak = सबसे लंबी स्ट्रीक: { days }।
longest-streaks = सबसे लंबी स्ट्रीक: { $wins } जीत और { days }।
chart-caption = { $games ->
    [1] पिछला गेम: { mark }।
   *[other] पिछले { $games } गेम, { mark-oblique } तक।
}
chart-key = भरी हुई पट्टी का मतलब जीत है।
chart = हाल के नतीजे, पुराने से नए
online-tally = दोस्तों के साथ ऑनलाइन: { $played } खेले, { $won } जीते।
trend = { $way ->
    [up] आपका खेल सुधर रहा है। पिछले { $games } गेम में स्टार: { $before } से बढ़कर { $lately }।
    [down] पिछले { $games } गेम में स्टार: { $before } से घटकर { $lately }।
   *[steady] आपका खेल एक-सा चल रहा है। पिछले { $games } गेम में स्टार: { $lately }, उससे पहले { $before }।
}
rating = आपकी रेटिंग
ratings = आपकी रेटिंग { $first } से { $rating } हुई। गेम: { $games }।
rating-key = बॉट से जीतने पर यह बढ़ती है और हारने पर घटती है। पीली रेखा आपकी है, हर गेम के बाद, और टूटी रेखाएँ बॉट की हैं। हिंट वाले गेम नहीं गिने जाते। आपकी सबसे ऊँची: { $best }।
