replace-daily-cost = Dein Spielstand ist dein Versuch für die Tagespartie. Ein neues Spiel beendet ihn beim jetzigen Stand.
other-tab-daily-text = Du kannst nur eins behalten. Das neuere ist dein Versuch für die Tagespartie: Behältst du dieses, endet er beim jetzigen Stand.
