unsupported = هذا المتصفح قديم جدًا على الألعاب، أو أن WebAssembly معطّل فيه. تحتاج الألعاب إلى Safari 16.4 أو Chrome 111 أو Firefox 121 أو أحدث. أما القواعد ونموذج الملاحظات فما زالت تعمل.
load-failure = لم يكتمل تحميل Parlour. تأكد من اتصالك.
later = لاحقًا
reload = أعد التحميل
updates = التحديثات
update-ready = إصدار جديد جاهز.
update = تحديث
