instructions-title = كيف تلعب سايمون يقول
instructions-description = قواعد «سايمون يقول» وأنماطها الخمسة والتحكم فيها بلوحة المفاتيح.
instructions-html =
    <h2>كرّر التسلسل</h2>
    <ol>
      <li>اضغط <b>ابدأ</b>، أو أي مفتاح. سيضيء زر وتسمع نغمته. <span class="example pads" aria-hidden="true" data-shows="green"></span></li>
      <li>حين يأتي دورك، اضغط ذلك الزر. <span class="example pads" aria-hidden="true" data-shows="green - green"></span></li>
      <li>في كل مستوى يُعاد التسلسل مع زر جديد. كرّره كله بالترتيب. <span class="example pads" role="img" aria-label="يعرض سايمون: أخضر، أحمر. فتضغط أنت: أخضر، أحمر" data-shows="green red - green red"></span></li>
      <li>زر خاطئ واحد ينهي اللعبة. <span class="example pads" role="img" aria-label="يعرض سايمون: أخضر، أحمر. من الخطأ أن تضغط: أخضر، بنفسجي" data-shows="green red - green purple"></span></li>
    </ol>
    <h2>حساب النقاط</h2>
    <p>
      نقاطك هي عدد التسلسلات التي أكملتها: إن أخطأت في المستوى 7، فنقاطك <b>6</b>. لكل نمط
      أعلى نتيجة مع كل مجموعة من خياراته. وبين لعبة وأخرى يمكنك مشاهدة آخر تسلسل فيه وأطول تسلسل.
    </p>
    <table>
      <caption>النقاط اللازمة للنجوم</caption>
      <thead>
        <tr><th scope="col">النمط</th><th scope="col">نجمة</th><th scope="col">نجمتان</th><th scope="col">ثلاث</th></tr>
      </thead>
      <tbody>
        <tr><td>كلاسيكي</td><td>5</td><td>9</td><td>14</td></tr>
        <tr><td>الجديد فقط</td><td>4</td><td>7</td><td>11</td></tr>
        <tr><td>بالعكس</td><td>3</td><td>6</td><td>9</td></tr>
        <tr><td>أركيد، من الهدف</td><td>{"\u2066"}1/2{"\u2069"}</td><td>{"\u2066"}3/4{"\u2069"}</td><td>كله</td></tr>
      </tbody>
    </table>
    <h2>الأنماط</h2>
    <ul>
      <li><b>كلاسيكي</b>: بلا حد للوقت وبلا نهاية.</li>
      <li>
        <b>أركيد</b>: مثل لعبة عام 1978. تزيد السرعة بعد 5 إشارات ثم بعد 13، ولديك 3 ثوانٍ لكل
        ضغطة، وتفوز حين تصل إلى هدفك. يمكنك إلغاء حد الوقت من الخيارات.
      </li>
      <li><b>الجديد فقط</b>: لا يظهر إلا الزر الجديد، لكنك تكرر التسلسل كله. <span class="example pads" role="img" aria-label="يعرض سايمون: أصفر. فتضغط أنت: أخضر، أحمر، أصفر" data-shows="yellow - green red yellow"></span></li>
      <li><b>بالعكس</b>: كرّر التسلسل من آخره إلى أوله. <span class="example pads" role="img" aria-label="يعرض سايمون: أخضر، أحمر، أصفر. فتضغط أنت: أصفر، أحمر، أخضر" data-shows="green red yellow - yellow red green"></span></li>
      <li>
        <b>أضف زرًّا</b>: من لاعبَين إلى أربعة. في دورك، كرّر التسلسل ثم أضف زرًّا. من يخطئ
        يخرج، وآخر من يبقى يفوز. <span class="example pads" role="img" aria-label="بعد أخضر، أحمر، تضغط: أخضر، أحمر، ثم تضيف البنفسجي" data-shows="green red - green red purple"></span>
      </li>
    </ul>
    <h2>بلوحة المفاتيح</h2>
    <p>
      للصف العلوي <kbd>Q</kbd> و<kbd>W</kbd>، وللصف السفلي <kbd>A</kbd> و<kbd>S</kbd>، ومع ستة أزرار يُضاف
      <kbd>E</kbd> و<kbd>D</kbd>. في لوحات المفاتيح الأخرى، استخدم الحروف الظاهرة على الأزرار. وتعمل الأرقام أيضًا، بدءًا من <kbd>1</kbd>. أو تنقّل بمفاتيح الأسهم واضغط
      <kbd>Enter</kbd> أو <kbd>Space</kbd>. وللإيقاف المؤقت اضغط <kbd>Esc</kbd>.
    </p>
