empty = { $field ->
    [name] Digite seu nome.
    [email] Digite seu e-mail.
   *[message] Digite sua mensagem.
}
too-long = { $field ->
    [name] Seu nome tem { $length } caracteres. O máximo é { $limit }.
    [email] Seu e-mail tem { $length } caracteres. O máximo é { $limit }.
   *[message] Sua mensagem tem { $length } caracteres. O máximo é { $limit }.
}
not-an-address = Isso não parece um e-mail. Deve ser algo como nome@example.com.

refused-too-many = Vieram mensagens demais da sua conexão. Tente de novo em { $minutes } min.
refused-invalid = Alguns campos precisam de correção.
refused-malformed = A requisição não era um formulário com codificação de URL em UTF-8.
refused-too-large = Ela passou do limite de 128 KiB. Volte e encurte o texto.
refused-honeypot = Um campo oculto foi preenchido, como fazem os programas de spam. Desative o preenchimento automático e tente de novo.
refused-foreign-origin = Ela veio da página de outro site.
refused-outbox-full = A caixa de mensagens do site está cheia. Tente mais tarde.
refused-not-stored = O servidor não conseguiu guardá-la. Tente mais tarde.
refused-unreachable = Não deu para acessar o servidor. Confira sua conexão.
refused-timed-out = O servidor demorou demais para responder. Pode tentar de novo: ela não será enviada duas vezes.
refused-no-mailbox = Quem cuida deste site ainda não configurou uma caixa de entrada, então ele não recebe mensagens.
