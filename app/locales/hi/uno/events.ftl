dealt = पहला कार्ड { $card } है।
reversed = खेल की दिशा पलट गई।
rotated = सबके कार्ड अगले खिलाड़ी को गए।
refilled = चले हुए कार्डों से नई गड्डी बनी।
named = { $player ->
    [you] आपने { colour } चुना।
   *[other] { $player } ने { colour } चुना।
}
played = { $player ->
    [you] आपने { $card } चला।
   *[other] { $player } ने { $card } चला।
}
played-wild = { $player ->
    [you] आपने { $card } चलकर { colour } चुना।
   *[other] { $player } ने { $card } चलकर { colour } चुना।
}
jumped-in = { $player ->
    [you] आपने { $card } चलकर जंप-इन किया।
   *[other] { $player } ने { $card } चलकर जंप-इन किया।
}
drew-verb = { $count ->
    [one] उठाया
   *[other] उठाए
}
forgot = { $player ->
    [you] आपने UNO नहीं बोला, { uno-cards } { drew-verb }।
   *[other] { $player } ने UNO नहीं बोला, { uno-cards } { drew-verb }।
}
drew-nothing = { $player ->
    [you] आपको उठाने के लिए कार्ड नहीं मिला।
   *[other] { $player } को उठाने के लिए कार्ड नहीं मिला।
}
drew-card = { $player ->
    [you] आपने { $card } उठाया।
   *[other] { $player } ने { $card } उठाया।
}
drew = { $player ->
    [you] आपने { uno-cards } { drew-verb }।
   *[other] { $player } ने { uno-cards } { drew-verb }।
}
passed = { $player ->
    [you] आपने पास किया।
   *[other] { $player } ने पास किया।
}
skipped = { $player ->
    [you] आपकी बारी कट गई।
   *[other] { $player } की बारी कट गई।
}
called = { $player ->
    [you] आपने UNO बोला!
   *[other] { $player } ने UNO बोला!
}
won-blocked = { $player ->
    [you] राउंड अटक गया। आपके पॉइंट सबसे कम थे।
   *[other] राउंड अटक गया। { $player } के पॉइंट सबसे कम थे।
}
went-out = { $player ->
    [you] आपके कार्ड खत्म हो गए।
   *[other] { $player } के कार्ड खत्म हो गए।
}
swapped = { $player ->
    [you] आपने { $other } से कार्ड बदले।
   *[other] { $other ->
        [you] { $player } ने आपसे कार्ड बदले।
       *[other] { $player } ने { $other } से कार्ड बदले।
    }
}
challenged-bluff = { $player ->
    [you] आपने { $other } को चैलेंज किया: ब्लफ़ था।
   *[other] { $other ->
        [you] { $player } ने आपको चैलेंज किया: ब्लफ़ था।
       *[other] { $player } ने { $other } को चैलेंज किया: ब्लफ़ था।
    }
}
challenged-no-bluff = { $player ->
    [you] आपने { $other } को चैलेंज किया: ब्लफ़ नहीं था।
   *[other] { $other ->
        [you] { $player } ने आपको चैलेंज किया: ब्लफ़ नहीं था।
       *[other] { $player } ने { $other } को चैलेंज किया: ब्लफ़ नहीं था।
    }
}
played-several = { $player ->
    [you] आपने एक साथ { $count } चले, आखिरी { $card }।
   *[other] { $player } ने एक साथ { $count } चले, आखिरी { $card }।
}
took-place = { $player ->
    [you] आपके कार्ड खत्म: स्थान { $place }।
   *[other] { $player } के कार्ड खत्म: स्थान { $place }।
}
was-out-first = { $player ->
    [you] राउंड खत्म। आपके कार्ड सबसे पहले खत्म हुए।
   *[other] राउंड खत्म। { $player } के कार्ड सबसे पहले खत्म हुए।
}
