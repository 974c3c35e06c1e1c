empty = { $field ->
    [name] من فضلك اكتب اسمك.
    [email] من فضلك اكتب بريدك الإلكتروني.
   *[message] من فضلك اكتب رسالتك.
}
too-long = { $field ->
    [name] في اسمك { length-characters }، والحد الأقصى { $limit }.
    [email] في بريدك الإلكتروني { length-characters }، والحد الأقصى { $limit }.
   *[message] في رسالتك { length-characters }، والحد الأقصى { $limit }.
}
length-characters = { $length ->
    [zero] { $length } حرف
    [one] حرف واحد
    [two] حرفان
    [few] { $length } أحرف
    [many] { $length } حرفًا
   *[other] { $length } حرف
}
not-an-address = لا يبدو هذا عنوان بريد إلكتروني. يجب أن يكون مثل {"\u2066"}name@example.com{"\u2069"}.

refused-too-many = وصلت رسائل كثيرة جدًا من اتصالك. حاول بعد { $minutes ->
    [zero] { $minutes } دقيقة
    [one] دقيقة واحدة
    [two] دقيقتين
    [few] { $minutes } دقائق
    [many] { $minutes } دقيقة
   *[other] { $minutes } دقيقة
}.
refused-invalid = بعض الخانات تحتاج إلى مراجعة.
refused-malformed = لم يكن الطلب نموذجًا بصيغة URL-encoded وترميز UTF-8.
refused-too-large = حجم الرسالة أكبر من الحد، وهو {"\u2066"}128 KiB{"\u2069"}. ارجع واختصرها.
refused-honeypot = مُلئت خانة مخفية، كما تفعل برامج الرسائل المزعجة. أوقف التعبئة التلقائية وحاول مجددًا.
refused-foreign-origin = أُرسلت من صفحة في موقع آخر.
refused-outbox-full = صندوق بريد الموقع ممتلئ. من فضلك حاول لاحقًا.
refused-not-stored = لم يستطع الخادم حفظها. من فضلك حاول لاحقًا.
refused-unreachable = تعذّر الوصول إلى الخادم. تأكد من اتصالك.
refused-timed-out = تأخر الخادم في الرد. إن حاولت مجددًا فلن تُرسل مرتين.
refused-no-mailbox = لم يجهّز صاحب الموقع صندوق بريد بعد، فلا يمكن استقبال الرسائل.
