over-title = जोड़ी मिलाओ का नतीजा
over-description = जोड़ी मिलाओ का आपका पिछला गेम कैसा रहा।
you-won = आपकी जीत :)
you-lost = आपकी हार :(
tie = टाई हो गया!
player-won = { $player ->
    [you] { you-won }
   *[other] { $player } की जीत!
}
time-left = बचा समय
winner = विजेता
tied = टाई
replay = फिर खेलें
share-party-win = { $player ->
    [you] { deal } में हमारा मुकाबला हुआ और { pairs-oblique } के साथ मेरी जीत हुई। यही बाज़ी आप भी खेलें!
   *[other] { deal } में हमारा मुकाबला हुआ और { pairs-oblique } के साथ { $player } की जीत हुई। यही बाज़ी आप भी खेलें!
}
share-party-tie = { deal } में हमारा मुकाबला { pairs-oblique } पर टाई रहा। यही बाज़ी आप भी खेलें!
seen-and-missed = { $count ->
    [one] देखी हुई { $count } जोड़ी आपसे छूट गई।
   *[other] देखी हुई { $count } जोड़ियाँ आपसे छूट गईं।
}
missed-times = { $picture }, { $count } बार
without-the-clock = बिना टाइमर के खेलें
next-star = { $stars ->
    [0] एक स्टार के लिए सारी जोड़ियाँ ढूँढें।
    [1] परफ़ेक्ट खेल: { $par } चालें। { $most } या कम पर दो स्टार।
    [2] परफ़ेक्ट खेल: { $par } चालें। { $most } या कम पर तीन स्टार।
   *[3] परफ़ेक्ट खेल: { $par } चालें। पूरे नंबर!
}
