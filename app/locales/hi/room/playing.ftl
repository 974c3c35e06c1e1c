reconnecting = फिर जुड़ रहे हैं…
watching = अगले गेम तक आप दर्शक हैं।
too-late = ओह! बस एक पल की देर हो गई।
not-your-turn = अपनी बारी आने दें।
not-saved = सर्वर अभी चालें सेव नहीं कर पा रहा। तब तक गेम रुका रहेगा।
seconds-left = { $seconds } सेकंड बाकी।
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
watching-player = { $name } का खेल देखें
waiting-for-the-others = बाकी लोगों का इंतज़ार…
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
tally = इस रूम में किसकी कितनी जीत
rematch = रीमैच
waiting-for-rematch = सबके तैयार होते ही शुरू होगा।
another-game = दूसरा गेम
