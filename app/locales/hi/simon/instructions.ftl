instructions-title = साइमन सेज़ कैसे खेलें
instructions-description = साइमन सेज़ के नियम, पाँचों मोड और कीबोर्ड कंट्रोल।
instructions-html =
    <h2>पैटर्न दोहराएँ</h2>
    <ol>
      <li><b>स्टार्ट</b> या कीबोर्ड पर कुछ भी दबाएँ। एक बटन चमकेगा और उसका सुर बजेगा। <span class="example pads" aria-hidden="true" data-shows="green"></span></li>
      <li>अपनी बारी आने पर वही बटन दबाएँ। <span class="example pads" aria-hidden="true" data-shows="green - green"></span></li>
      <li>हर लेवल में वही पैटर्न एक और बटन के साथ बजता है। पूरा पैटर्न उसी क्रम में दोहराएँ। <span class="example pads" role="img" aria-label="साइमन ने बजाया हरा, लाल। आपको दबाना है हरा, लाल" data-shows="green red - green red"></span></li>
      <li>एक भी गलत बटन दबा तो गेम खत्म। <span class="example pads" role="img" aria-label="साइमन ने बजाया हरा, लाल। हरा, बैंगनी दबाना गलत है" data-shows="green red - green purple"></span></li>
    </ol>
    <h2>स्कोरिंग</h2>
    <p>
      जितने पैटर्न आपने पूरे किए, वही आपका स्कोर है: लेवल 7 पर चूक हुई तो स्कोर <b>6</b> होगा। हर मोड में
      अलग-अलग विकल्पों का हाई स्कोर अलग होता है। दो गेम के बीच उस मोड का पिछला और बेस्ट (सबसे लंबा) पैटर्न देखा जा सकता है।
    </p>
    <table>
      <caption>कितने स्कोर पर कितने स्टार</caption>
      <thead>
        <tr><th scope="col">मोड</th><th scope="col">एक</th><th scope="col">दो</th><th scope="col">तीन</th></tr>
      </thead>
      <tbody>
        <tr><td>क्लासिक</td><td>5</td><td>9</td><td>14</td></tr>
        <tr><td>सिर्फ़ नया</td><td>4</td><td>7</td><td>11</td></tr>
        <tr><td>उल्टा</td><td>3</td><td>6</td><td>9</td></tr>
        <tr><td>आर्केड, टारगेट का</td><td>1/2</td><td>3/4</td><td>पूरा</td></tr>
      </tbody>
    </table>
    <h2>मोड</h2>
    <ul>
      <li><b>क्लासिक</b> में न समय की लिमिट है, न कोई आखिरी लेवल।</li>
      <li>
        <b>आर्केड</b> 1978 वाले खिलौने जैसा है। 5 और फिर 13 सिग्नल के बाद स्पीड बढ़ती है, हर बटन के लिए 3 सेकंड
        मिलते हैं, और टारगेट तक पहुँचने पर जीत होती है। समय की लिमिट ऑप्शन में हटाई जा सकती है।
      </li>
      <li><b>सिर्फ़ नया</b> में बस नया जुड़ा बटन दिखता है। दोहराना फिर भी पूरा पैटर्न है। <span class="example pads" role="img" aria-label="साइमन ने बजाया पीला। आपको दबाना है हरा, लाल, पीला" data-shows="yellow - green red yellow"></span></li>
      <li><b>उल्टा</b> मोड में पैटर्न आखिर से शुरू की तरफ़ दोहराना है। <span class="example pads" role="img" aria-label="साइमन ने बजाया हरा, लाल, पीला। आपको दबाना है पीला, लाल, हरा" data-shows="green red yellow - yellow red green"></span></li>
      <li>
        <b>एक जोड़ें</b> दो से चार लोगों के लिए है। अपनी बारी में पैटर्न दोहराएँ, फिर एक बटन जोड़ें। गलती हुई तो
        आउट, और जो आखिर तक टिके, जीत उसकी। <span class="example pads" role="img" aria-label="हरा, लाल के बाद आपको हरा, लाल दबाकर बैंगनी जोड़ना है" data-shows="green red - green red purple"></span>
      </li>
    </ul>
    <h2>कीबोर्ड से</h2>
    <p>
      ऊपर की लाइन के लिए <kbd>Q</kbd> <kbd>W</kbd> और नीचे की लाइन के लिए <kbd>A</kbd> <kbd>S</kbd> हैं; छह बटन हों तो
      <kbd>E</kbd> और <kbd>D</kbd> भी। दूसरी तरह के कीबोर्ड पर वे अक्षर दबाएँ जो बटनों पर दिखें। <kbd>1</kbd> से शुरू होने वाले अंक भी काम करते हैं। या ऐरो से बटन चुनकर
      <kbd>Enter</kbd> या <kbd>Space</kbd> दबाएँ। <kbd>Esc</kbd> से गेम रुकता है।
    </p>
