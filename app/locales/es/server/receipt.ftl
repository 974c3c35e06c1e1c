receipt-subject = Recibimos tu comentario ({ $reference })
receipt-text =
    Gracias por escribir a Parlour. Hemos recibido tu mensaje.

    Tu referencia es { $reference }.

    Si no nos escribiste, otra persona dio esta dirección y puedes ignorar este correo.
