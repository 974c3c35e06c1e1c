app-description = { match-name } و{ simon-name } و{ uno-name }. ألعاب مجانية لكل الأعمار، تعمل بلا إنترنت.
the-three-games = الألعاب الثلاث
