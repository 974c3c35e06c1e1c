over-title = साइमन सेज़ का नतीजा
over-description = साइमन सेज़ का आपका पिछला गेम कैसा रहा।
result = नतीजा
last-sequence = पिछला पैटर्न
slip = बटन { $number } { $right } था, { $pressed } नहीं।
slip-too-slow = बटन { $number } पर समय खत्म हो गया। वह { $right } था।
next-star = { $stars ->
    [0] एक स्टार के लिए { $least } स्कोर करें।
    [1] दो स्टार के लिए { $least } स्कोर करें।
    [2] तीन स्टार के लिए { $least } स्कोर करें।
   *[3] पूरे नंबर!
}
