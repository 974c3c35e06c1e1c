title = बड़ी स्क्रीन
scan-to-join = जुड़ने के लिए स्कैन करें
join-at = यहाँ जुड़ें:
people = { $count ->
    [0] अभी कोई नहीं
    [one] { $count } व्यक्ति
   *[other] { $count } लोग
}
choose-the-game = गेम चुनें
done = हो गया
press-for-sound = आवाज़ के लिए कोई बटन दबाएँ
