unsupported = Ce navigateur est trop ancien pour les jeux, ou WebAssembly y est désactivé. Il faut au moins Safari 16.4, Chrome 111 ou Firefox 121. Les règles et le formulaire de contact fonctionnent quand même.
load-failure = Parlour n’a pas pu finir de se charger. Vérifie ta connexion.
later = Plus tard
reload = Recharger
updates = Mises à jour
update-ready = Une nouvelle version est prête.
update = Mettre à jour
