name-in-english = Hindi
fonts = devanagari

offer = हिन्दी में खेलें
decline = नहीं, शुक्रिया

model-translated = अंग्रेज़ी के अलावा सभी भाषाओं में अनुवाद एक AI मॉडल ने किया है। इन्हें मातृभाषा के तौर पर बोलने वाले किसी व्यक्ति ने इसे नहीं जाँचा है।
suggest-a-correction = सुधार सुझाएँ
needs-a-connection = वह भाषा अभी इस डिवाइस पर नहीं है। ऑनलाइन होने पर फिर कोशिश करें।
change-loses-progress = यह ब्राउज़र आपका गेम और नतीजे सेव नहीं कर सकता, इसलिए भाषा बदलने पर वे मिट जाएँगे।
change-anyway = फिर भी बदलें
