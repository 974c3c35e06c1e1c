// Each sound, rendered by an OfflineAudioContext in the place of the speaker.
import type { Page } from "@playwright/test";
import { flip } from "../../support/match";
import { settle } from "../../support/screens";
import { clearLevels, press, recordFlashes, watch } from "../../support/simon";
import { button, expect, link, open, stopClock, test } from "../../support/test";
import { inHand, sitDown } from "../../support/uno";

const RATE = 22_050;

/** Gets to the moment before a sound, and returns what makes it. */
type Scene = (page: Page) => Promise<() => Promise<unknown>>;

async function render(page: Page, scene: Scene) {
  await page.addInitScript((rate) => {
    window.speaker = new OfflineAudioContext(1, 3 * rate, rate);
    // Until the recording starts, sounds land beyond its end.
    window.audioTime = 100;
    Object.defineProperties(window.speaker, {
      state: { value: "running" },
      currentTime: { get: () => window.audioTime },
    });
    window.AudioContext = new Proxy(AudioContext, { construct: () => window.speaker });
  }, RATE);
  const make = await scene(page);
  await page.evaluate(() => Object.assign(window, { audioTime: 0.3 }) && null);
  await make();
  // As bytes: a list of numbers takes seconds to cross.
  return [...(await page.evaluate(async () => (await window.speaker.startRendering()).getChannelData(0)))];
}

const peak = (samples: number[]) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

/** How loud the half millisecond is on the sounding side of each silence. A click is a loud one. */
function edges(samples: number[]) {
  const [edge, silence] = [RATE / 2000, RATE / 200].map(Math.round);
  const sounding = samples.flatMap((sample, place) => (Math.abs(sample) > 1e-6 ? [place] : []));
  return sounding.flatMap((place, index) => [
    ...(place - (sounding[index - 1] ?? -RATE) > silence ? [peak(samples.slice(place, place + edge))] : []),
    ...((sounding[index + 1] ?? 9 * RATE) - place > silence
      ? [peak(samples.slice(place - edge, place + 1))]
      : []),
  ]);
}

/** The strength of each semitone from 40 Hz up, in each tenth of a second, as a unit vector. */
function spectrogram(samples: number[]) {
  const frame = RATE / 10;
  const strengths = Array.from({ length: 30 * 72 }, (_, cell) => {
    const [start, turn] = [
      Math.floor(cell / 72) * frame,
      (2 * Math.PI * 40 * 2 ** ((cell % 72) / 12)) / RATE,
    ];
    // A few waves at a time, or a high note between two semitones would show in neither.
    const span = frame / Math.ceil((frame * turn) / (2 * Math.PI * 20));
    let strength = 0;
    for (let from = 0; from < frame - 1; from += span) {
      let [real, imaginary] = [0, 0];
      for (let place = Math.round(from); place < Math.round(from + span); place++) {
        real += samples[start + place] * Math.cos(turn * place);
        imaginary += samples[start + place] * Math.sin(turn * place);
      }
      strength += Math.hypot(real, imaginary);
    }
    return strength;
  });
  const length = Math.hypot(...strengths);
  return strengths.map((strength) => strength / length);
}

const match =
  (before: number[], seconds: number, then: number[] | number): Scene =>
  async (page) => {
    await stopClock(page);
    await open(page, "/match/play?seed=picnic");
    await flip(page, ...before);
    await page.clock.runFor(seconds * 1000);
    return () => (Array.isArray(then) ? flip(page, ...then) : page.clock.runFor(then * 1000));
  };

const simon =
  (query: string, levels: number, pads: (sequence: string[]) => string[]): Scene =>
  async (page) => {
    await stopClock(page);
    await recordFlashes(page);
    await open(page, `/simon/play?seed=picnic&${query}`);
    await button(page, "Start").click();
    await clearLevels(page, levels);
    const all = pads(await watch(page));
    await press(page, ...all.slice(0, -1));
    return () => press(page, all.at(-1));
  };

/** The first pad that each seed shows. */
const pad =
  (name: string): Scene =>
  async (page) => {
    await stopClock(page);
    await recordFlashes(page);
    for (let seed = 0; ; seed++) {
      await open(page, `/simon/play?pads=6&seed=${seed}`);
      await button(page, "Start").click();
      if ((await watch(page))[0] === name) return () => press(page, name);
      await link(page, "Menu").click();
      await page.evaluate(() => localStorage.clear());
    }
  };

const uno =
  (hands: string[], before: (string | number)[], last: string | number, table = {}): Scene =>
  async (page) => {
    await sitDown(page, hands, table);
    const tap = (name: string) =>
      inHand(page, name)
        .or(button(page, name))
        .first()
        .click({ force: true, position: { x: 12, y: 14 } });
    const take = (step: string | number) => (typeof step === "string" ? tap(step) : page.clock.runFor(step));
    for (const step of before) await take(step);
    // Challenge takes no tap in its first moment.
    await settle(page);
    return () => take(last);
  };
const FULL = ["R1 RS RR R+ W B9", "G1 G2 G3"];

const SOUNDS: Record<string, Record<string, Scene>> = {
  "Match Me": {
    flip: match([], 0, [1]),
    pair: match([1], 0, [7]),
    miss: match([1], 0, [2]),
    bonus: match([1], 19, 1),
    tick: match([1], 26, 1),
    win: match([1, 7, 2, 9, 3, 8, 4, 15, 5, 10, 6, 14, 11, 13, 12], 0, [16]),
    loss: match([1], 29.5, 1),
  },
  "Simon Says": {
    ...Object.fromEntries(
      ["Red", "Yellow", "Green", "Purple", "Blue", "Orange"].map((name) => [name, pad(name)]),
    ),
    mistake: simon("", 0, () => ["Red"]),
    "arcade pad": simon("mode=arcade", 0, (sequence) => sequence),
    "arcade mistake": simon("mode=arcade", 0, () => ["Red"]),
    victory: simon("mode=arcade", 7, (sequence) => sequence),
  },
  UNO: {
    deal: async (page) => {
      await stopClock(page);
      await open(page, "/uno");
      return () =>
        link(page, "Play")
          .click()
          .then(() => page.getByTestId("hand").waitFor());
    },
    number: uno(FULL, [], "Red 1"),
    skip: uno(FULL, [], "Red Skip"),
    reverse: uno(FULL, [], "Red Reverse"),
    "draw two": uno(FULL, [], "Red Draw Two"),
    wild: uno(FULL, ["Wild"], "Blue"),
    "wild draw four": uno(["W4 B1 B2", "G1 G2"], ["Wild Draw Four"], "Blue"),
    refusal: uno(FULL, [], "Blue 9"),
    draw: uno(FULL, [], "Draw"),
    call: uno(["R1 R2", "G1 G2"], [], "UNO!"),
    "last card but one": uno(["R1 R2", "G1 G2"], [], "Red 1"),
    penalty: uno(["R1 R2", "G1 G2"], ["Red 1"], 2000),
    "fair challenge": uno(["R1 R2 R3", "W4 G7 G8"], ["Red 1", 1200], "Challenge", {
      rules: { challenges: true },
    }),
    stack: uno(["R1 B2 B3", "R+ G1 G2"], ["Red 1", 1200], "Draw 2"),
    swap: uno(["R0 R2 R3", "G1 G2"], [], "Red 0", { rules: { seven_zero: true } }),
    win: uno(["R1", "G1 G2"], [], "Red 1"),
    loss: uno(["R1 B2 B3", "R9"], ["Red 1"], 1200),
  },
};

for (const [game, scenes] of Object.entries(SOUNDS)) {
  test(`${game}'s sounds are audible, distinct, and free of clipping and clicks`, async ({
    browser,
    baseURL,
  }) => {
    const heard: [string, number[]][] = [];
    for (const [name, scene] of Object.entries(scenes)) {
      const page = await browser.newPage({ baseURL });
      const samples = await render(page, scene);
      await page.close();
      expect.soft(peak(samples), `${name}'s peak`).toBeGreaterThan(0.05);
      expect.soft(peak(samples), `${name}'s peak`).toBeLessThan(0.95);
      expect.soft(peak(edges(samples)), `${name}'s edges`).toBeLessThan(0.1 * peak(samples));
      const own = spectrogram(samples);
      for (const [otherName, other] of heard) {
        const likeness = own.reduce((sum, strength, cell) => sum + strength * other[cell], 0);
        expect.soft(likeness, `${name} and ${otherName}`).toBeLessThan(0.9);
      }
      heard.push([name, own]);
    }
  });
}
