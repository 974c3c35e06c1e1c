receipt-subject = Wir haben dein Feedback erhalten ({ $reference })
receipt-text =
    Danke, dass du an Parlour geschrieben hast. Deine Nachricht ist angekommen.

    Deine Kennung ist { $reference }.

    Falls du uns nicht geschrieben hast, hat jemand anderes diese Adresse angegeben. Dann kannst du diese E-Mail ignorieren.
