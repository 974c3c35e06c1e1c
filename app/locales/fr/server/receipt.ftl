receipt-subject = Nous avons reçu ton message ({ $reference })
receipt-text =
    Merci d’avoir écrit à Parlour. Ton message est bien arrivé.

    Ta référence est { $reference }.

    Si tu ne nous as pas écrit, quelqu’un d’autre a donné cette adresse, et tu peux ignorer cet e-mail.
