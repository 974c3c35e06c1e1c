name-in-english = Portuguese
fonts = latin

offer = Jogar em português
decline = Não, valeu

model-translated = Todos os idiomas, exceto o inglês, foram traduzidos por um modelo de IA. Nenhum falante nativo revisou as traduções.
suggest-a-correction = Sugerir uma correção
needs-a-connection = Esse idioma ainda não está neste aparelho. Tente de novo quando estiver online.
change-loses-progress = Este navegador não consegue guardar seu jogo nem seus resultados, então eles se perdem ao trocar de idioma.
change-anyway = Trocar mesmo assim
