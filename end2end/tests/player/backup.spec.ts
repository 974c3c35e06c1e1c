import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { deal, flip, lose, win } from "../../support/match";
import { ROOT } from "../../support/sandbox";
import { expectGoodScreen } from "../../support/screens";
import {
  button,
  everythingStored,
  expect,
  fixture,
  link,
  open,
  stopClock,
  store,
  test,
} from "../../support/test";
import { dialog, hand } from "../../support/uno";

const BACKUP = readFileSync(`${ROOT}/app/games/tests/fixtures/backup-1.json`, "utf8");

async function pick(page, content: string | Buffer, name = "backup.json") {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Import").click()]);
  await chooser.setFiles({ name, mimeType: "application/json", buffer: Buffer.from(content) });
}

async function importFile(page, content: string | Buffer) {
  await open(page, "/settings");
  await pick(page, content);
  await dialog(page).getByRole("button", { name: "Import" }).click();
  await expect(page.getByRole("status")).toHaveText("Imported “backup.json”.");
}

async function exportFile(page) {
  await open(page, "/settings");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  expect(download.suggestedFilename()).toMatch(/^parlour-\d{4}-\d\d-\d\d\.json$/);
  return readFileSync(await download.path(), "utf8");
}

async function expectMatchPlays(page, count: number) {
  await open(page, "/stats");
  await expect(page.getByRole("region", { name: "Match Me" }).getByTestId("played")).toHaveText(`${count}`);
}

test("export, erase and import bring everything back", async ({ page }) => {
  const names = Object.keys(JSON.parse(BACKUP).values).filter((name) => name !== "feedback.waiting");
  const latest = (name) =>
    fixture(
      name,
      /records|simon.(game|result)/.test(name)
        ? 3
        : /game|result|challenge|identity|uno.settings/.test(name)
          ? 2
          : 1,
    );
  const added = [
    "match.identity",
    "match.invitation",
    "feedback.original",
    "feedback.withdrawn",
    "silent-switch",
    "simon.result",
    "uno.result",
    "uno.people",
    "uno.told",
    "little.stickers",
  ];
  await store(page, Object.assign({ stranger: "stays" }, ...[...names, ...added].map(latest)));
  // Erased records go on as a new device's.
  const withoutDevice = (text: string) => text.replace(/"data":{"device":\w+/, "");
  // These are written with what was added to them later, and UNO's table as a list of seats.
  const asFirstWritten = (text: string) =>
    text
      .replace(/,"wait_for_me":false.*?(?=})|,"people":1/g, "")
      .replaceAll('"seats":["person",{"bot":"medium"},{"bot":"medium"}]', '"opponents":2,"level":"medium"');
  const parsed = async () =>
    Object.entries(await everythingStored(page))
      .sort()
      .map(([key, text]) => [key, asFirstWritten(withoutDevice(text.trim()))]);
  const before = await parsed();
  const file = await exportFile(page);

  await button(page, "Erase").click();
  await expectGoodScreen(page, { mayScroll: true });
  await button(page, "Keep my data").click();
  expect(await parsed()).toEqual(before);
  await button(page, "Erase").click();
  await button(page, "Erase everything").click();
  await expect(page.getByRole("switch", { name: "Mute" })).not.toBeChecked();
  expect(await everythingStored(page)).toEqual({ stranger: "stays" });

  await pick(page, file);
  await expect(dialog(page)).toContainText(/Match Me: \d games and \d daily deals/);
  await expectGoodScreen(page, { mayScroll: true });
  expect(await everythingStored(page)).toEqual({ stranger: "stays" });
  await dialog(page).getByRole("button", { name: "Import" }).click();
  await expect(page.getByRole("switch", { name: "Mute" })).toBeChecked();
  expect(await parsed()).toEqual(before);
  await pick(page, file);
  await expect(dialog(page)).toContainText("nothing to add");
});

test("two devices merge both ways without counting a game twice", async ({ page, otherDevice }) => {
  await deal(page);
  await flip(page, 1, 7);
  const underWay = await exportFile(page);
  await open(page, "/match/play");
  await button(page, "Resume").click();
  await lose(page, 2);
  await open(page, "/settings");
  await pick(page, underWay);
  await expect(dialog(page)).toContainText("nothing to add");

  await deal(otherDevice);
  await lose(otherDevice);
  await importFile(otherDevice, await exportFile(page));
  await open(page, "/match/play");
  await lose(page);
  await importFile(page, await exportFile(otherDevice));
  await importFile(otherDevice, await exportFile(page));
  for (const device of [page, otherDevice]) await expectMatchPlays(device, 3);
});

test("a file is taken as Windows and editors save it", async ({ page }) => {
  const reverse = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const backup = JSON.parse(BACKUP);
  backup.values["feedback.waiting"] = undefined;
  const text = `\ufeff${JSON.stringify(backup, reverse, "\t").replaceAll("\n", "\r\n")}`;
  for (const content of [text, Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()]) {
    await importFile(page, content);
    await expectMatchPlays(page, 6);
    await page.evaluate(() => localStorage.clear());
  }
});

test("a file that was saved again as Windows-1252 keeps its text", async ({ page }) => {
  await importFile(page, Buffer.from(BACKUP.replace("Half a", "It\x92s \x805, caf\xe9"), "latin1"));
  await open(page, "/feedback");
  await expect(page.getByLabel("Message")).toHaveValue("It’s €5, café\nthought");
});

test("a match in the file replaces an untouched deal, and between two real games the player chooses", async ({
  page,
}) => {
  const values = { ...fixture("uno.game"), ...fixture("match.game") };
  await store(page, values);
  const file = await exportFile(page);
  await page.evaluate(() => localStorage.clear());
  await deal(page, "seed=lantern&difficulty=easy");
  await flip(page, 1);
  await open(page, "/uno/play");
  await importFile(page, file);
  await open(page, "/uno/play");
  await button(page, "RESUME").click();
  await expect(hand(page)).toHaveCount(3);

  await open(page, "/settings");
  await pick(page, file);
  await expect(
    page.getByRole("radio", { name: "This device’s Easy · 30 s · Treasures · 0 of 6 pairs" }),
  ).toBeChecked();
  await page
    .getByRole("radio", { name: "The file’s Classic · 30 s · Treasures · 1 of 8 pairs in 2 moves" })
    .check();
  await expect(dialog(page)).toContainText("It will replace:Match Me: this device’s game under way");
  await expectGoodScreen(page, { mayScroll: true });
  await dialog(page).getByRole("button", { name: "Import" }).click();
  await expect(page.getByRole("status")).toHaveText("Imported “backup.json”.");
  await open(page, "/match/play");
  await expect(page.getByTestId("score")).toHaveText("3000");
});

test("the preview names a daily result that the file's will replace", async ({ page, otherDevice }) => {
  for (const [device, hour, finish] of [
    [page, "09", lose],
    [otherDevice, "10", win],
  ] as const) {
    await stopClock(device, `2026-12-25T${hour}:00Z`);
    await open(device, "/match/play?seed=daily-2026-12-25");
    await finish(device);
  }
  await open(otherDevice, "/settings");
  await pick(otherDevice, await exportFile(page));
  await expect(dialog(otherDevice)).toContainText(
    /It will replace:Match Me: the daily result for December 25, 2026 \(won with \d+ points\), with the file’s \(lost\)/,
  );
});

test("a daily attempt in a backup is named, and is only practice on a device that leaves it", async ({
  page,
  otherDevice: other,
}) => {
  for (const [device, seed] of [
    [page, "daily-2026-12-25"],
    [other, "lantern"],
  ] as const) {
    await stopClock(device, "2026-12-25T10:00Z");
    await open(device, `/match/play?seed=${seed}`);
    await flip(device, 1);
  }
  const [withDaily, without] = [await exportFile(page), await exportFile(other)];
  await page.setViewportSize({ width: 667, height: 331 });
  await pick(page, without);
  await expect(page.getByRole("radio", { name: "This device’s Daily deal" })).toBeChecked();
  await expect(page.getByText("Choosing the file’s ends it at the score so far.")).toBeInViewport();
  await expectGoodScreen(page, { mayScroll: true });
  await pick(other, withDaily);
  await expect(dialog(other)).toContainText("The file’s game is your daily attempt.");
  await dialog(other).getByRole("button", { name: "Import" }).click();

  await link(other, "All games").click();
  await expect(link(other, "Next deal")).toHaveAttribute("href", "/simon/play?seed=daily-2026-12-25");
  await link(other, "Daily").click();
  await link(other, "Practise Match Me").click();
  await button(other, "Start the new game").click();
  await flip(other, 1);
  await open(other, "/match/play");
  await button(other, "Resume").click();
  await lose(other, 2);
  await expect(other.getByTestId("occasion")).toHaveText("Practice");
  await open(other, "/daily");
  await expect(other.getByRole("listitem").first()).toContainText("Begun, but not saved on this device.");
});

for (const [where, endsOnBoth] of [
  ["there", false],
  ["on both", true],
]) {
  test(`a game that is moved to another device and finished ${where} counts once`, async ({
    page,
    otherDevice,
  }) => {
    await deal(page);
    await flip(page, 1, 7);
    await stopClock(otherDevice);
    await importFile(otherDevice, await exportFile(page));
    for (const device of endsOnBoth ? [otherDevice, page] : [otherDevice]) {
      await open(device, "/match/play");
      await button(device, "Resume").click();
      await lose(device, 2);
    }
    await importFile(page, await exportFile(otherDevice));
    await expectMatchPlays(page, 1);
    await open(page, "/");
    await expect(link(page, "Play Match Me")).toBeVisible();
  });
}

test("so does a game that version 1 saved", async ({ page, otherDevice }) => {
  for (const device of [page, otherDevice]) {
    await stopClock(device);
    await store(device, fixture("match.game"));
    await open(device, "/match/play");
    await button(device, "Resume").click();
    await lose(device, 4);
  }
  await importFile(page, await exportFile(otherDevice));
  await expectMatchPlays(page, 1);
});

test("waiting feedback in a file is sent, and a daily whose game stays behind isn't offered as saved", async ({
  page,
}) => {
  await stopClock(page, "2026-12-03T12:00Z");
  await importFile(page, BACKUP);
  await expect(page.getByText("Your feedback has been sent")).toBeVisible();
  await open(page, "/daily");
  await expect(page.getByRole("listitem").last()).toContainText("Begun, but not saved on this device.");
  await expect(link(page, "Practise UNO")).toBeVisible();
});

test("a wrong file is refused by name, and changes nothing", async ({ page }) => {
  await store(page, fixture("simon.records"));
  await open(page, "/settings");
  const before = await everythingStored(page);
  for (const [name, content, reason] of [
    ["<b>photo.jpg", "\xff\xd8\xff", "it isn’t a Parlour backup"],
    ["half.json", BACKUP.slice(0, 2000), "it is cut off or damaged, at line"],
    ["future.json", BACKUP.replace('backup": 1', 'backup": 2'), "it comes from a newer release"],
    ["edited.json", BACKUP.replace('"volume":60', '"volume":"loud"'), "its “preferences” is damaged"],
  ]) {
    await pick(page, content, name);
    await expect(page.getByRole("alert")).toContainText(`“${name}” wasn’t imported: ${reason}`);
  }
  // Playwright hands over no buffer as large as this.
  const huge = test.info().outputPath("huge.json");
  writeFileSync(huge, BACKUP.padEnd(100_000_001));
  await page.locator("input[type=file]").setInputFiles(huge);
  await expect(page.getByRole("alert")).toContainText(
    "“huge.json” wasn’t imported: it is larger than 100 MB",
  );
  rmSync(huge);
  expect(await everythingStored(page)).toEqual(before);
});

test("an import that doesn't fit changes nothing", async ({ page }) => {
  await store(page, fixture("simon.records"));
  await open(page, "/settings");
  await page.evaluate(() => {
    localStorage.setItem("ballast", "x".repeat(1500));
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`${size}`, "x".repeat(size));
      } catch {}
    }
    localStorage.removeItem("ballast");
  });
  const lengths = () =>
    page.evaluate(() =>
      Object.entries(localStorage)
        .map(([key, text]) => [key, text.length])
        .sort(),
    );
  const before = await lengths();
  await pick(page, BACKUP);
  await dialog(page).getByRole("button", { name: "Import" }).click();
  await expect(page.getByRole("alert")).toContainText("no room");
  expect(await lengths()).toEqual(before);
});

test("what can't be read is exported apart, so that the rest still imports", async ({
  page,
  otherDevice,
}) => {
  await store(page, { ...fixture("match.records"), "parlour.uno.records": '{"version":1,"data":7}' });
  const file = await exportFile(page);
  expect(JSON.parse(file).unreadable).toEqual({ "uno.records": '{"version":1,"data":7}' });
  await importFile(otherDevice, file);
  await expectMatchPlays(otherDevice, 6);
});

test("a second go at a deal that was finished before survives a backup", async ({ page, otherDevice }) => {
  await deal(page);
  await lose(page);
  await open(page, "/match/play?seed=picnic");
  await flip(page, 1, 7);
  await importFile(otherDevice, await exportFile(page));
  await open(otherDevice, "/match/play");
  await expect(otherDevice.getByTestId("score")).toHaveText("3000");
});
