over-title = Résultat du UNO
over-description = Le bilan de ta dernière partie de UNO.
