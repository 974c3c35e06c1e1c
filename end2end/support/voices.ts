import type { Page } from "@playwright/test";

/** Headless Chromium has no voices. Returns a function that gives each thing said so far with its voice's tag, sorted. */
export async function giveVoices(page: Page, voices: { lang: string; localService: boolean }[]) {
  await page.addInitScript((voices) => {
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = ({ text, voice }) => window.said.push(`${text} ${voice.lang}`);
  }, voices);
  return (): Promise<string[]> => page.evaluate(() => window.said.sort());
}
