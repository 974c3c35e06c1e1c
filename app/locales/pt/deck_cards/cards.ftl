face-down = { $second ->
    [true] Carta { $number }, fechada, verso azul
   *[false] Carta { $number }, fechada, verso vermelho
}
photo = foto { $number }
read-aloud = Ler as cartas em voz alta
untitled = Baralho sem título
most-missed = Os mais errados
missed-by = { $turns ->
    [true] ×{ $count }
   *[false] { $count ->
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
}

opening = Abrindo o baralho…
not-opened = Este baralho não abre
not-here = Ele não está neste aparelho. Se alguém mandou este endereço, peça o link que aparece em Enviar.
unreadable = Está danificado ou vem de uma versão mais nova do Parlour. Ele foi mantido, não apagado.
too-few = Ele precisa de pelo menos dois pares completos.
newer-link = Ele foi feito por uma versão mais nova do Parlour. Recarregue para atualizar.
edit = Editar

times-table = A tabuada do { $table }
animals-in-two-languages = Animais em dois idiomas
first-words = Figuras e palavras
