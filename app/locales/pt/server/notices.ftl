unsupported = Este navegador é antigo demais para os jogos ou está com o WebAssembly desativado. Eles precisam do Safari 16.4, Chrome 111, Firefox 121 ou mais recentes. As regras e o formulário de contato ainda funcionam.
load-failure = O Parlour não terminou de carregar. Confira sua conexão.
later = Depois
reload = Recarregar
updates = Atualizações
update-ready = Há uma nova versão.
update = Atualizar
