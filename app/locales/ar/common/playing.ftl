all-games = كل الألعاب
continue-game = تابع
options = الخيارات
replace-title = هل تستبدل لعبتك المحفوظة؟
replace-cost = لديك لعبة لم تنتهِ. إن بدأت لعبة جديدة فستفقدها.
keep-it = احتفظ بها
start-the-new-game = ابدأ اللعبة الجديدة
pause = إيقاف
paused = توقف مؤقت
resume = تابع
restart = إعادة
restart-title = هل تبدأ من جديد؟
restart-cost = ستفقد هذه اللعبة، وتُوزَّع بطاقات أخرى.
restart-daily-cost = هذه محاولتك اليومية. الإعادة تنهيها بنتيجتك الحالية، وتوزّع بطاقات أخرى.
keep-playing = تابع اللعب

menu = القائمة
score = النقاط
players = اللاعبون

new-game = لعبة جديدة
unreadable-save-title = تعذّر فتح لعبتك المحفوظة
save-is-damaged = إنها تالفة. وضعناها جانبًا ولم نمسحها.
save-is-newer = إنها من إصدار أحدث من Parlour، وستبقى محفوظة له. لن تُحفظ أي لعبة جديدة هنا.
which-deal-title = أي توزيعة تقصد؟
which-deal-text = ينتهي هذا الرابط بعلامة ترقيم، وربما جاءت من الجملة التي كُتب فيها.
deal-seed = التوزيعة «{ $seed }»
under-way-title = لديك لعبة لم تنتهِ
under-way-text = إن بدأت اللعبة الجديدة فستحل محلها.
challenge-title = التحدي في انتظارك
play-the-challenge = العب التحدي
skip-the-challenge = اتركه وابدأ لعبة جديدة
other-tab-title = توجد لعبة أحدث في تبويب آخر
other-tab-text = يمكن الاحتفاظ بواحدة فقط.
use-the-newer-game = استخدم اللعبة الأحدث
keep-this-game = احتفظ بهذه اللعبة
ended-title = انتهت هذه اللعبة
ended-text = اكتملت أو استُبدلت في تبويب آخر.
needs-javascript-html = <p class="notice">تحتاج الألعاب إلى JavaScript. أما القواعد ونموذج الملاحظات فتعمل من دونه.</p>

bad-link-title = هذا الرابط لا يعمل
bad-link-cost = اللعبة الجديدة تحل محل لعبتك المحفوظة.
bad-link-choice = يجب أن تكون قيمة «{ $name }» فيه إحدى هذه القيم: { $choices }.
bad-link-beat = يجب أن تكون قيمة «beat» فيه عددًا صحيحًا.
bad-link-check = جزء منه ناقص أو تغيّر، فاطلبه مرة أخرى.
bad-link-seed = فيه نتيجة للتحدي، لكن تنقصه قيمة «seed» للتوزيع.
