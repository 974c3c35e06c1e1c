description = जिन बच्चों को अभी पढ़ना नहीं आता, उनके लिए जोड़ी मिलाओ, साइमन सेज़ और UNO। हर जीत पर एक स्टिकर।
games = गेम
match-title = बच्चों का जोड़ी मिलाओ
match-description = जानवरों की कुछ बड़ी तस्वीरों में जोड़ियाँ ढूँढें, बिना टाइमर के।
simon-title = बच्चों का साइमन सेज़
simon-description = धीमा साइमन सेज़, तीन दिलों के साथ।
uno-title = बच्चों का UNO
uno-description = पाँच कार्ड वाला UNO, सिर्फ़ नंबर और रंग।
well-done = शाबाश!
good-try = अच्छी कोशिश!
cards = { $count } कार्ड से खेलें
up-to = { $count } तक खेलें
sequences = { $goal } में से { $done }
hearts = { $count } दिल
stickers = स्टिकर
stickers-description = हर जीते हुए गेम के लिए एक स्टिकर।
new-sticker = नया स्टिकर: { $animal }
sticker-count = { $count } स्टिकर
with-a-grown-up = किसी बड़े के साथ
one-of-two = { $child ->
    [true] बच्चा: { $has }
   *[false] बड़े: { $has }
}
child = बच्चा
grown-up = बड़े
