name-in-english = Hindi
fonts = devanagari

offer = हिन्दी में खेलें
decline = नहीं, शुक्रिया

model-translated = अंग्रेज़ी के अलावा सभी भाषाओं का अनुवाद एक AI मॉडल ने किया है। किसी ऐसे व्यक्ति ने इन्हें नहीं जाँचा है जिसकी वह मातृभाषा हो।
suggest-a-correction = सुधार सुझाएँ
needs-a-connection = वह भाषा अभी इस डिवाइस पर नहीं है। ऑनलाइन होने पर फिर कोशिश करें।
