reconnecting = फिर जुड़ रहे हैं…
connected-again = फिर से जुड़ गए।
not-sent = भेजा नहीं गया। फिर से जुड़ रहे हैं…
watching = अगले गेम तक आप दर्शक हैं।
too-late = ओह! बस एक पल की देर हो गई।
pad-lost = यह टैप गिना नहीं गया।
too-fast = एक बार में एक ही रिएक्शन।
not-your-turn = अपनी बारी आने दें।
not-saved = सर्वर अभी चालें सेव नहीं कर पा रहा। तब तक गेम रुका रहेगा।
seconds-left = { $seconds } सेकंड बाकी।
your-turn-title = आपकी बारी! { $title }
i-am-back = मैं हाज़िर हूँ
you-are-stood-in = { $bot ->
    [true] आपकी जगह बॉट खेल रहा है।
   *[false] आपकी बारी छोड़ी जा रही है।
}
is-stood-in = { $bot ->
    [true] { $name } की जगह बॉट खेल रहा है।
   *[false] { $name } की बारी छोड़ी जा रही है।
}
get-ready = तैयार हो जाएँ…
watching-player = { $out ->
    [true] आप आउट। { $name } को देखें
   *[false] { $name } का खेल देखें
}
waiting-for-the-others = बाकी लोगों का इंतज़ार…
repeat-on-phones = लेवल { $level } · अपने फ़ोन पर दोहराएँ
waiting-for = { $names } का इंतज़ार है।
waiting-for-return = { $names } के लौटने का इंतज़ार है।
waiting-for-you = आपका इंतज़ार है।
time-left-to-wait = इंतज़ार का बचा समय
racer-progress = { $state ->
    [out] { $done }, आउट
    [away] { $of } में से { $done }, यहाँ नहीं
   *[playing] { $of } में से { $done }
}

react = रिएक्शन
reacted = { $name }: { $reaction }
well-played = बहुत बढ़िया!
laugh = हा हा!
wow = वाह!
oops = उफ़!
love = दिल खुश!
good-game = मज़ा आ गया!

result = नतीजा
wins = { $player ->
    [you] आपकी जीत!
   *[other] { $player } की जीत!
}
tie = टाई: { $names }
nobody-wins = कोई नहीं जीता
cut-short = खेल में चालों की सीमा पूरी हो गई, इसलिए जो आगे था वह जीता।
tally = इस रूम में किसकी कितनी जीत
tally-without-wins = इस रूम में
rematch = रीमैच
too-few-for-rematch = अब सिर्फ़ आप हैं। “{ another-game }” से दोस्तों को बुलाएँ।
another-game = दूसरा गेम
tie-of-many = { $count } खिलाड़ियों के बीच टाई
ended-early = होस्ट ने गेम खत्म कर दिया, इसलिए जो आगे था वह जीता।
join-in = अगला गेम खेलें

only-watching = आप दर्शक हैं।
waiting-for-many = { $count } खिलाड़ियों का इंतज़ार है।
paused-for-all = होस्ट के जारी रखने तक गेम रुका रहेगा।
paused-by-you = आपके जारी रखने तक गेम सबके लिए रुका रहेगा।
go = शुरू!

standings = रैंकिंग
join-this-race = इस रेस में शामिल हों
finished = पूरा किया: { $all } में से { $count }
still-in = बाकी: { $all } में से { $count }
own-place = { $all } में से स्थान { $place }
reached-level = लेवल { $level }
race-time = { $clock }.{ $tenths }
par = आपके बोर्ड पर परफ़ेक्ट खेल: { moves }
win-together = { $name } और { $partner } की जीत!
