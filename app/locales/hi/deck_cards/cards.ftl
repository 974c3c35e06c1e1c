face-down = { $second ->
    [true] कार्ड { $number }, बंद, पीछे से नीला
   *[false] कार्ड { $number }, बंद, पीछे से लाल
}
photo = फ़ोटो { $number }
read-aloud = कार्ड पढ़कर सुनाएँ
untitled = बिना नाम का डेक
most-missed = सबसे ज़्यादा चूक
missed-by = { $turns ->
    [true] { $count } बार
   *[false] { $count } से
}

opening = डेक खुल रहा है…
not-opened = यह डेक नहीं खुल सकता
not-here = यह इस डिवाइस पर नहीं है। अगर यह पता किसी ने भेजा है, तो उनसे “शेयर” वाला लिंक माँगें।
unreadable = यह खराब है या Parlour के नए वर्शन का है। इसे मिटाया नहीं गया है।
too-few = इसमें कम से कम दो पूरी जोड़ियाँ चाहिए।
newer-link = यह Parlour के नए वर्शन से बना है। अपडेट के लिए रीलोड करें।
edit = बदलें

times-table = { $table } का पहाड़ा
animals-in-two-languages = दो भाषाओं में जानवर
first-words = चित्र और शब्द
