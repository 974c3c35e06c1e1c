type Day = { time: number; zone?: number; stars: (number | null)[] };

/** Records, as `store` takes them, in which each day's games in turn were finished with these stars. */
export const dailyRecords = (days: Day[]) =>
  Object.fromEntries(
    ["match", "simon", "uno"].map((game, place) => {
      const played = days.filter(({ stars }) => place < stars.length);
      const score = { won: true, mark: 7, unit: game === "simon" ? "sequences" : "points" };
      const data = {
        device: null,
        tallies: [],
        recent: [],
        earlier: { current: 0, longest: 0 },
        repeats: [],
        attempts: played.map(({ time, zone = 0 }) => ({ dealt: { time, zone }, score })),
        remarks: played.map(({ time, zone = 0, stars }) => ({
          day: Math.floor((time + zone * 60_000) / 86_400_000),
          given_up: false,
          with_hints: false,
          stars: stars[place],
        })),
      };
      return [`parlour.${game}.records`, JSON.stringify({ version: 2, data })];
    }),
  );
