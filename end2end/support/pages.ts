/** Every route. */
export const PAGES = [
  "/",
  ...["/match", "/simon", "/uno"].flatMap((game) => [game, `${game}/rules`, `${game}/play`]),
  "/match/over",
  "/daily",
  "/stats",
  "/settings",
  "/feedback",
  "/feedback/sent",
];
