unsupported = यह ब्राउज़र गेम के लिए बहुत पुराना है, या इसमें WebAssembly बंद है। गेम के लिए Safari 16.4, Chrome 111, Firefox 121 या इनसे नया वर्ज़न चाहिए। नियम और फ़ीडबैक फ़ॉर्म फिर भी खुलेंगे।
load-failure = Parlour पूरा लोड नहीं हो पाया। अपना कनेक्शन चेक करें।
later = बाद में
reload = रीलोड करें
updates = अपडेट
update-ready = नया वर्ज़न तैयार है।
update = अपडेट करें
