receipt-subject = Recebemos sua mensagem ({ $reference })
receipt-text =
    Agradecemos por escrever para o Parlour. Sua mensagem foi recebida.

    Seu protocolo é { $reference }.

    Se você não escreveu para nós, outra pessoa informou este endereço, e você pode ignorar este e-mail.
