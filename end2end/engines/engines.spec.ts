import { test as base, expect } from "@playwright/test";
import { PAGES } from "../support/pages";
import { addressIn, say } from "../support/reader";
import { Client, makeRoom } from "../support/room_client";
import { Sandbox } from "../support/sandbox";
import { findFaults } from "../support/screens";
import { type Engine, startBrowser } from "./webdriver";

const test = base.extend<{ sandbox: Sandbox }>({
  sandbox: async ({ browserName: _ }, use) => {
    const sandbox = new Sandbox();
    await use(sandbox);
    await sandbox.close();
  },
});

async function start(sandbox: Sandbox, engine: Engine) {
  const server = await sandbox.serve();
  const browser = await startBrowser(sandbox, engine);
  await browser.open(server.url);
  await browser.find("[data-offline-ready]");
  /** Leaves a picture in `end2end/results`, and checks the layout and that nothing has crashed. */
  const look = async (name: string) => {
    await browser.run(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      await document.fonts.ready;
      await Promise.allSettled(
        document
          .getAnimations()
          .filter((one) => one.effect.getComputedTiming().endTime < 6000)
          .map((one) => one.finished),
      );
    });
    await browser.screenshot(test.info().outputPath(`${name.replaceAll("/", "-")}.png`));
    expect.soft(await browser.run(findFaults, !name.includes("play")), name).toEqual([]);
    expect(await browser.run(() => document.getElementById("load-failure").hidden), name).toBe(true);
  };
  return { server, browser, look };
}

for (const engine of ["firefox", "webkit"] as const) {
  test(`${engine} shows every page, upright and wide, and then offline`, async ({ sandbox }) => {
    const { server, browser, look } = await start(sandbox, engine);
    for (const [shape, width, height] of [
      ["upright", 450, 900],
      ["wide", 1280, 800],
    ] as const) {
      await browser.resize(width, height);
      for (const path of PAGES) {
        await browser.open(server.url + path);
        await look(shape + path);
      }
    }
    await server.stop();
    await browser.open(`${server.url}/simon/play?seed=offline`);
    expect(await browser.text("h1")).toBe("Simon Says");
  });

  test(`${engine} plays each game and sends feedback`, async ({ sandbox }) => {
    const { server, browser, look } = await start(sandbox, engine);
    await browser.resize(450, 900);

    await browser.open(`${server.url}/match/play?seed=picnic&time=relaxed`);
    for (const card of [0, 6, 1]) await browser.click(`#card-${card}`);
    await browser.find("[aria-label='Card 7, sailboat, matched']");
    await look("match/play");
    for (const card of [8, 2, 7, 3, 14, 4, 9, 5, 13, 10, 12, 11, 15]) await browser.click(`#card-${card}`);
    expect(await browser.text(".verdict h1")).toBe("You Won :)");
    await look("match/over");

    await browser.open(`${server.url}/simon/play?seed=picnic`);
    await browser.click(".prompt .primary");
    for (const sequence of [["green"], ["green", "red"], ["purple"]]) {
      await browser.find("[data-phase=input]");
      for (const pad of sequence) await browser.click(`#${pad}`);
    }
    await browser.find("[data-phase=over]");
    expect(await browser.text("[data-testid=score]")).toBe("2");
    await look("simon/play");

    await browser.open(`${server.url}/uno/play?seed=picnic&bots=1&level=hard`);
    await browser.find("[data-turn=you]");
    // The face takes the tap, and WebKit's driver won't click the button around it.
    await browser.click(".hand [aria-label=Wild] > span");
    await browser.find("dialog[open]");
    await look("uno/play-picker");
    await browser.click("dialog[open] [data-colour=green]");
    for (let turn = 0; turn < 2; turn++) {
      await browser.find("[data-turn=you]");
      await browser.click(".draw");
    }
    await browser.find(".hand :nth-child(7)");
    await look("uno/play");

    await browser.open(`${server.url}/stats`);
    expect(await browser.text("[data-testid=played]")).toBe("1");
    await look("stats");

    await browser.open(`${server.url}/feedback`);
    const note = { name: "Zoë", email: "zoe@example.com", message: `From ${engine}` };
    for (const [field, text] of Object.entries(note)) await browser.type(`#${field}`, text);
    await browser.click("[type=submit]");
    const reference = await browser.text(".reference:not([hidden])");
    expect(sandbox.stored()).toMatchObject([{ ...note, reference }]);
    await look("feedback/sent");
  });

  test(`${engine} changes to Arabic, shows every page in it, and then offline`, async ({ sandbox }) => {
    const { server, browser, look } = await start(sandbox, engine);
    await browser.resize(450, 900);
    await browser.click("[href='#languages']");
    await look("languages");
    await browser.click(".languages [lang=ar]");
    // WebKit's driver gives up a search when the page is left.
    await expect(() => browser.find("[dir=rtl][data-offline-ready]")).toPass();
    for (const path of PAGES) {
      await browser.open(server.url + addressIn("ar", path));
      await look(`ar${path}`);
    }
    await server.stop();
    await browser.open(`${server.url}/simon/play?seed=offline`);
    expect(await browser.text("h1")).toBe(say("ar", "common/simon-name"));
  });

  test(`${engine} joins a room, and plays in it`, async ({ sandbox }) => {
    const { server, browser, look } = await start(sandbox, engine);
    await browser.resize(450, 900);
    const code = await makeRoom(server.url, "race");
    const host = await Client.join(server.url, code, "Ann");
    await browser.open(`${server.url}/room/${code}`);
    await browser.type("#name", "Zoë");
    await browser.click("[type=submit]");
    await browser.find("[data-member='2']");
    expect(await browser.run(() => document.querySelector("[data-member='2'] b").textContent)).toBe("Zoë");
    await look("room/lobby");

    await host.command("start");
    await browser.find(".in-room:not(:has(.countdown))");
    await browser.click("#card-0");
    await browser.find("#card-0[data-face=open]");
    await look("room/play");
  });
}
