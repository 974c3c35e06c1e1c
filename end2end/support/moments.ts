// Each game's moments, and a way to go through one frame by frame. `make films` draws them, and a test checks them.
import type { Page } from "@playwright/test";
import { card, deal, flip } from "./match";
import { settle } from "./screens";
import { clearLevels, openSimon, press, watch } from "./simon";
import { button, open, repeatDeals, stopClock } from "./test";
import { clearTheBoard } from "./tour/leg";
import { chooseSeveral, inHand, sitDown } from "./uno";

export type Moment = {
  setUp: (page: Page) => Promise<unknown>;
  begin: (page: Page) => Promise<unknown>;
  /** In milliseconds. */
  lasts: number;
  /** How many cards land on UNO's pile. */
  plays?: number;
};

const BOT_MOVE = 1150;
/** With these, a table has as many seats as `SEATS` says. */
const bystanders = (seated: number) =>
  Array.from({ length: Math.max(0, Number(process.env.SEATS || 4) - seated) }, (_, seat) => 4 + seat);

function inUno(hands: string[], begin: Moment["begin"], { lasts = 900, plays = 1, ...table } = {}): Moment {
  return {
    setUp: (page) => sitDown(page, [...hands, ...bystanders(hands.length)], table),
    begin,
    lasts,
    plays,
  };
}

const play = (name: string) => (page: Page) => inHand(page, name).click();
const pressing = (name: string) => (page: Page) => button(page, name).click();

function after(moment: Moment, leadIn: Moment["setUp"]): Moment {
  return { ...moment, setUp: (page) => moment.setUp(page).then(() => leadIn(page)) };
}

/** Looks at every card, and then turns all but the last, which has the focus. */
async function nearlyWin(page: Page) {
  const cards = page.locator("[id^=card-]");
  const pictures = new Map<string, number[]>();
  for (let number = 1; number <= (await cards.count()); number++) {
    await flip(page, number);
    const picture = (await card(page, number).getAttribute("aria-label")).split(", ")[1];
    pictures.set(picture, [...(pictures.get(picture) ?? []), number]);
  }
  const [last, ...others] = [...pictures.values()].filter(([one, other]) => other !== one + 1 || other % 2);
  await page.clock.runFor(2000);
  await flip(page, ...others.flat(), last[0]);
  await card(page, last[1]).focus();
}

async function simonsTurn(page: Page, query = "") {
  await openSimon(page, query);
  await button(page, "Start").click();
  await clearLevels(page, 1);
  await watch(page);
}

export const MOMENTS: Record<string, Moment> = {
  "UNO: the deal": {
    setUp: stopClock,
    begin: (page) => open(page, `/uno/play?seed=evening&bots=${bystanders(1).length}`),
    lasts: 900,
    plays: 1,
  },
  "UNO: a play": inUno(["R1 R7 G4 B2 Y9"], play("Red 7"), { lasts: 500 }),
  "UNO: a draw": inUno(["G4 B2 Y9"], pressing("Draw"), { plays: 0, lasts: 600 }),
  "UNO: a skip": inUno(["RS G4 B2 Y9"], play("Red Skip")),
  "UNO: a reverse": inUno(["RR G4 B2 Y9"], play("Red Reverse")),
  "UNO: a stack": inUno(["R+ G4 B2 Y9", "G+ G1 G2"], play("Red Draw Two"), { lasts: 1800, plays: 2 }),
  "UNO: several at once": after(
    inUno(["R3 B3 G3 Y9 Y8"], pressing("Play 3 cards"), { plays: 3, rules: { several: true } }),
    (page) => chooseSeveral(page, "Red 3", "Blue 3", "Green 3"),
  ),
  "UNO: a place": inUno(["R1"], play("Red 1"), { rules: { play_on: true } }),
  "UNO: partners win": inUno(["R1"], play("Red 1"), { lasts: 1500, rules: { teams: true } }),
  "UNO: a wild": after(inUno(["W G4 B2 B9"], pressing("Blue")), play("Wild")),
  "UNO: a Draw Four": after(
    inUno(["W4 G4 B2 B9"], pressing("Blue"), { rules: { stacking: "off" } }),
    play("Wild Draw Four"),
  ),
  "UNO: a call": after(inUno(["R1 G4"], pressing("UNO!"), { plays: 0 }), play("Red 1")),
  "UNO: a catch": inUno(["R1 R2 R3", "G1"], pressing("Catch Fox"), { plays: 0, lasts: 1800, exposed: 1 }),
  "UNO: a challenge": {
    setUp: async (page) => {
      await sitDown(page, ["R1 R2 R3", "W4 G7 G8"], { rules: { challenges: true } });
      await play("Red 1")(page);
      await page.clock.runFor(BOT_MOVE);
    },
    begin: pressing("Challenge"),
    lasts: 900,
  },
  "UNO: a swap": inUno(["R0 G4 B2 Y9"], play("Red 0"), { rules: { seven_zero: true } }),
  "UNO: a win": inUno(["R1"], play("Red 1"), { lasts: 3600 }),
  "UNO: a loss": inUno(["R1 G4 B2", "R9"], play("Red 1"), { lasts: 3600, plays: 2 }),
  "Match Me: a flip": { setUp: deal, begin: (page) => flip(page, 1), lasts: 400 },
  "Match Me: a match": {
    setUp: (page) => deal(page).then(() => flip(page, 1)),
    begin: (page) => flip(page, 7),
    lasts: 1200,
  },
  "Match Me: a win": {
    setUp: (page) => deal(page, "seed=picnic&difficulty=easy").then(() => nearlyWin(page)),
    begin: (page) => page.keyboard.press("Enter"),
    lasts: 2700,
  },
  "Match Me: a loss": {
    setUp: (page) => deal(page).then(() => flip(page, 1)),
    begin: (page) => page.clock.runFor(60_000),
    lasts: 1800,
  },
  "Simon Says: a pad": {
    setUp: (page) => openSimon(page, "pads=6"),
    begin: pressing("Start"),
    lasts: 1800,
  },
  "Simon Says: a mistake": { setUp: simonsTurn, begin: (page) => press(page, "Red"), lasts: 1200 },
  "Little ones: a win": {
    setUp: async (page) => {
      await stopClock(page);
      await repeatDeals(page);
      await open(page, "/little/match");
    },
    begin: (page) => clearTheBoard(page),
    lasts: 3600,
  },
};

/** What the page puts off until after a paint has begun. */
const painted = (page: Page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++)
      await new Promise((rendered) => new IntersectionObserver(rendered).observe(document.body));
  });

/** Holds the clock and every animation, and moves them on together. `look` is first called before it begins, with -1. */
export async function stepThrough(
  page: Page,
  moment: Moment,
  frames: number,
  look: (time: number) => unknown,
) {
  await moment.setUp(page);
  await painted(page);
  await settle(page);
  const browser = await page.context().newCDPSession(page);
  await browser.send("Animation.enable");
  await browser.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await look(-1);
  await moment.begin(page);
  const step = Math.round(moment.lasts / (frames - 1));
  for (let frame = 0; frame < frames; frame++) {
    await painted(page);
    await look(frame * step);
    await page.evaluate((step) => {
      for (const animation of document.getAnimations()) animation.currentTime += step;
    }, step);
    await page.clock.runFor(step);
  }
}
