empty = { $field ->
    [name] Indique ton nom.
    [email] Indique ton adresse e-mail.
   *[message] Écris ton message.
}
too-long = { $field ->
    [name] Ton nom fait { $length } caractères. Le maximum est de { $limit }.
    [email] Ton adresse e-mail fait { $length } caractères. Le maximum est de { $limit }.
   *[message] Ton message fait { $length } caractères. Le maximum est de { $limit }.
}
not-an-address = Cela ne ressemble pas à une adresse e-mail, comme nom@example.com.

refused-too-many = Trop de messages sont venus de ta connexion. Réessaie dans { $minutes } min.
refused-invalid = Certains champs sont à revoir.
refused-malformed = La requête n’était pas un formulaire à encodage URL en UTF-8.
refused-too-large = Il dépassait la limite de 128 Kio. Reviens en arrière et raccourcis-le.
refused-honeypot = Un champ caché a été rempli, comme le font les robots de spam. Désactive le remplissage automatique et réessaie.
refused-foreign-origin = Il a été envoyé depuis la page d’un autre site.
refused-outbox-full = La boîte aux lettres du site est pleine. Réessaie plus tard.
refused-not-stored = Le serveur n’a pas pu l’enregistrer. Réessaie plus tard.
refused-unreachable = Le serveur est injoignable. Vérifie ta connexion.
refused-timed-out = Le serveur a mis trop de temps à répondre. Si tu réessaies, le message ne partira pas en double.
refused-no-mailbox = Ce site n’a pas encore de boîte aux lettres : il ne peut pas recevoir de messages.
