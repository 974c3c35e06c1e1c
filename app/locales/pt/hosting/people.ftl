give-seat = Dar o lugar de { $holder }
remove = Remover
remove-named = Remover { $name }
remove-title = Remover { $name }?
remove-cost = A pessoa perde o lugar e as vitórias. Tranque a sala para garantir que não volte.
let-them-stay = Deixar ficar
give-board = Dar uma mesa
settings-for = Ajustes de { $name }
name = Nome
rename = Renomear
like-everyone = Padrão
make-host = Tornar líder

make-up-names = Dar a todos um nome inventado
let-them-type = Deixar quem chegar digitar o nome
make-up-title = Inventar o nome de todos?
make-up-cost = Todos os nomes digitados são apagados, inclusive dos resultados. Quem chegar não precisa dar um.
keep-names = Manter os nomes
make-them-up = Inventar
made-up-names = Fênix, Falcão, Golfinho, Coala, Tigre, Cometa, Gaivota, Arara, Lince, Ipê, Águia, Onça, Coral, Beija-flor, Meteoro, Sabiá, Cedro, Safira, Guepardo, Horizonte, Flamingo, Foguete, Netuno, Lótus, Pantera, Oceano, Cisne, Jacarandá, Relâmpago, Trovão, Condor, Saturno, Vaga-lume, Girassol, Eclipse, Vulcão, Puma, Galáxia, Estrela, Cristal

screens = Telões
open-a-screen = Abrir um telão
screen-address = Ou digite isto em uma TV:
screen-number = Telão { $number }
this-screen = Este
remove-screen-cost = Ele para de mostrar esta sala. Tranque a sala para garantir que não volte.
keep-it = Manter
