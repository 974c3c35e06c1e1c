over-title = Résultat de UNO
over-description = Le bilan de ta dernière partie de UNO.
