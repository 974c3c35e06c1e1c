game = गेम
add-bot = बॉट जोड़ें
lock-the-room = रूम लॉक करें
end-game = गेम खत्म करें
end-title = सबके लिए गेम खत्म करें?
end-cost = जो आगे है वह जीतेगा। अभी किसी का स्कोर न हो तो कोई नहीं जीतेगा। सब रूम में ही रहेंगे।
play-on = खेलते रहें
end-the-game = गेम खत्म करें
allow-reactions = सबके लिए रिएक्शन
download-results = नतीजे डाउनलोड करें
download-failed = नतीजे नहीं आ पाए। कनेक्शन जाँचकर फिर कोशिश करें।
decks-left-out = फ़ोटो वाले और बहुत बड़े डेक रूम में नहीं लाए जा सकते।
untitled = बिना नाम का डेक

teams = जोड़ियाँ
team = जोड़ी { $number }
how-to-arrange = दो नाम दबाएँ, उनकी सीटें बदल जाएँगी।
