game = اللعبة
add-bot = أضف روبوتًا
lock-the-room = قفل الغرفة
end-game = إنهاء اللعبة
end-title = هل تنهي اللعبة للجميع؟
end-cost = يفوز المتقدم، وإن لم يسجّل أحد بعد فلا فائز. وستبقون جميعًا في الغرفة.
play-on = تابع اللعب
end-the-game = إنهاء اللعبة
allow-reactions = التفاعلات للجميع
download-results = تنزيل النتائج
download-failed = لم تصل النتائج. تحقق من اتصالك وحاول مجددًا.
decks-left-out = لا يمكن إدخال المجموعات التي فيها صور، ولا الكبيرة جدًا، إلى غرفة.
untitled = مجموعة بلا عنوان

teams = الفِرق
team = الفريق { $number }
how-to-arrange = اضغط اسمين ليتبادلا مقعديهما.
