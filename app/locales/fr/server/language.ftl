name-in-english = French
fonts = latin

offer = Jouer en français
decline = Non merci

model-translated = Les langues autres que l’anglais ont été traduites par un modèle d’IA. Aucun locuteur natif ne les a vérifiées.
suggest-a-correction = Proposer une correction
needs-a-connection = Cette langue n’est pas encore sur cet appareil. Réessaie quand tu seras en ligne.
change-loses-progress = Ce navigateur ne peut enregistrer ni ta partie ni tes résultats. Si tu changes de langue, ils seront perdus.
change-anyway = Changer quand même
