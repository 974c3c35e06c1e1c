name-in-english = Arabic
fonts = arabic

offer = العب بالعربية
decline = لا، شكرًا

model-translated = ترجم نموذج ذكاء اصطناعي كل اللغات عدا الإنجليزية، ولم يراجعها أحد من أهل هذه اللغات.
suggest-a-correction = اقترح تصحيحًا
needs-a-connection = هذه اللغة ليست على جهازك بعد. حاول مجددًا حين تتصل بالإنترنت.
change-loses-progress = هذا المتصفح لا يستطيع حفظ لعبتك ولا نتائجك، لذلك ستضيع إن غيّرت اللغة.
change-anyway = غيّر اللغة على أي حال
