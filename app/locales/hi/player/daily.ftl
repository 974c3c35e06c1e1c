daily-deals = डेली बाज़ियाँ
daily-description = रोज़ हर गेम की एक बाज़ी, सबके लिए एक जैसी। अपनी स्ट्रीक टूटने न दें।
daily-hint = सबके लिए एक जैसी। पहली कोशिश ही गिनी जाएगी, चाहे आप उसे रीस्टार्ट कर दें।
not-played-yet = अभी नहीं खेली।
under-way = जारी है।
begun-elsewhere = शुरू हो चुकी है, पर इस डिवाइस पर सेव नहीं है।
new-deals-in = नई बाज़ियाँ { $hours } घंटे { $minutes } मिनट में
start-a-streak = आज से स्ट्रीक शुरू करें
best-streak = बेस्ट { $days }
daily-result = { $ending ->
    [won] { mark-oblique } के साथ आपकी जीत हुई।
    [lost] आपकी हार हुई।
    [gave-up] आपने गेम छोड़ दिया।
    [gave-up-at] आपने { mark-oblique } पर गेम छोड़ दिया।
   *[scored] आपका स्कोर: { mark }।
}
daily-result-with-hints = { $ending ->
    [won] हिंट लेकर { mark-oblique } के साथ आपकी जीत हुई।
    [lost] हिंट लेकर भी आपकी हार हुई।
    [gave-up] आपने हिंट लिए और गेम छोड़ दिया।
    [gave-up-at] आपने हिंट लिए और { mark-oblique } पर गेम छोड़ दिया।
   *[scored] हिंट लेकर आपका स्कोर: { mark }।
}

result = { $ending ->
    [won] { mark-oblique } के साथ जीत
    [lost] हार
    [gave-up] छोड़ दिया
    [gave-up-at] { mark-oblique } पर छोड़ दिया
   *[scored] स्कोर { mark }
}
result-with-hints = { $ending ->
    [won] { mark-oblique } के साथ जीत, हिंट लेकर
    [lost] हार, हिंट लेकर
    [gave-up] छोड़ दिया, हिंट लेकर
    [gave-up-at] { mark-oblique } पर छोड़ दिया, हिंट लेकर
   *[scored] स्कोर { mark }, हिंट लेकर
}

past-days = पिछले दिन
not-played = नहीं खेली।
earlier-month = पिछला महीना
later-month = अगला महीना
day-not-played = { $date }: नहीं खेला
day-played = { $date }: खेला
day-with-stars = { $date }: { $count } स्टार

all-done = सब पूरी
stars-of-the-day = { $most } में से { $count } स्टार
share-gave-up = छोड़ दिया
share-with-hints = हिंट के साथ
