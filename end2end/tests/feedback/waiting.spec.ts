// Feedback that can't be sent at once.
import { fill, VISITOR } from "../../support/form";
import { Reader } from "../../support/reader";
import {
  BROKEN_STORAGE,
  button,
  expect,
  heading,
  link,
  open,
  reload,
  stopClock,
  storedText,
  test,
} from "../../support/test";

const messagesOn = (sandbox) => sandbox.stored().map(({ message }) => message);

test.beforeEach(
  ({ expectedNoise }) => void expectedNoise.push(/ERR_INTERNET_DISCONNECTED|ERR_CONNECTION_REFUSED/),
);

async function submitOffline(page, sandbox) {
  await open(page, `${(await sandbox.serve()).url}/feedback`);
  await page.context().setOffline(true);
  await fill(page);
  await button(page, "Submit").click();
  await expect(heading(page)).toHaveText("Your message is waiting");
}

for (const [kind, script] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${kind}, a message is said not to be kept, and is sent from the open page`, async ({
    page,
    sandbox,
  }) => {
    await page.addInitScript(script);
    await submitOffline(page, sandbox);
    await expect(page.getByText("it isn’t kept. Leave this page open")).toBeVisible();
    await expect(page.getByText("Kept on this device")).toHaveCount(0);
    await page.context().setOffline(false);
    await expect(heading(page)).toHaveText("Thank you!");
    expect(messagesOn(sandbox)).toEqual([VISITOR.Message]);
  });
}

test("a server that hangs is given up on and tried again, until one try gets through", async ({
  page,
  sandbox,
}) => {
  await stopClock(page);
  await open(page, `${(await sandbox.serve()).url}/feedback`);
  let [tries, abandoned] = [0, 0];
  await page.route("**/api/feedback", (route) => (++tries > 2 ? route.continue() : undefined));
  page.on("requestfailed", () => abandoned++);
  await fill(page);
  await button(page, "Submit").click();
  for (const hung of [1, 2]) {
    await expect.poll(() => tries).toBe(hung);
    await page.clock.runFor(25_000);
    await expect.poll(() => abandoned).toBe(hung);
    await expect(heading(page)).toHaveText("Your message is waiting");
    await page.clock.runFor(5000);
  }
  await expect(heading(page)).toHaveText("Thank you!");
  expect(messagesOn(sandbox)).toEqual([VISITOR.Message]);
});

test("a message that hangs after its visitor has left the form waits too", async ({ page, sandbox }) => {
  await stopClock(page);
  await open(page, `${(await sandbox.serve()).url}/feedback`);
  let tries = 0;
  await page.route("**/api/feedback", (route) => (++tries > 1 ? route.continue() : undefined));
  await fill(page);
  await button(page, "Submit").click();
  await expect.poll(() => tries).toBe(1);
  await link(page, "Back").click();
  await expect(heading(page)).toHaveText("Parlour");
  await page.clock.runFor(30_000);
  await expect(page.getByText("Your feedback has been sent")).toBeVisible();
});

test("an edited message takes the waiting one's place, also after a reload", async ({ page, sandbox }) => {
  await stopClock(page);
  await open(page, `${(await sandbox.serve()).url}/feedback`);
  await page.route("**/api/feedback", (route) => route.abort("connectionrefused"));
  await fill(page);
  for (const edit of ["Second thoughts", "Third thoughts"]) {
    await button(page, "Submit").click();
    await expect(heading(page)).toHaveText("Your message is waiting");
    await expect(page.getByRole("listitem")).toHaveCount(1);
    await page.getByLabel("Message").fill(edit);
  }
  await Promise.all([page.waitForEvent("requestfailed"), reload(page)]);
  await page.unrouteAll();
  await button(page, "Submit").click();
  await expect(heading(page)).toHaveText("Thank you!");
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["parlour.feedback.withdrawn"]);
  expect(messagesOn(sandbox)).toEqual(["Third thoughts"]);
});

test("an edit waits from the moment that it is submitted", async ({ page, context, sandbox }) => {
  await submitOffline(page, sandbox);
  await page.route("**/api/feedback", () => {});
  await page.getByLabel("Message").fill("Second thoughts");
  await button(page, "Submit").click();
  await expect(page.getByRole("listitem")).toContainText(["Second thoughts"]);
  const { origin } = new URL(page.url());
  await page.close();
  await context.setOffline(false);
  await open(await context.newPage(), origin);
  await expect.poll(() => messagesOn(sandbox)).toEqual(["Second thoughts"]);
});

test("a form whose waiting message goes out during an edit stops saying that it waits", async ({
  page,
  sandbox,
}) => {
  await submitOffline(page, sandbox);
  await page.getByLabel("Message").fill("One more thing");
  await page.context().setOffline(false);
  await expect(page.getByText("Your feedback has been sent")).toBeVisible();
  await expect(page.getByRole("main").getByText(/waiting|couldn’t be reached/)).toHaveCount(0);
  await expect(page.getByLabel("Message")).toHaveValue("One more thing");
});

test("so does one whose message another tab has sent", async ({ page, context, sandbox }) => {
  const { url } = await sandbox.serve();
  await open(page, `${url}/feedback`);
  await page.route("**/api/feedback", (route) => route.abort("connectionrefused"));
  await fill(page);
  await button(page, "Submit").click();
  await expect(heading(page)).toHaveText("Your message is waiting");
  await open(await context.newPage(), url);
  await expect(page.getByRole("main").getByText(/waiting|couldn’t be reached/)).toHaveCount(0);
  expect(messagesOn(sandbox)).toEqual([VISITOR.Message]);
});

test("without a service worker, retries while the server is gone load no code and fail nothing", async ({
  page,
  sandbox,
}) => {
  await stopClock(page);
  const server = await sandbox.serve();
  await open(page, `${server.url}/feedback`);
  await fill(page);
  await server.stop();
  await button(page, "Submit").click();
  await expect(heading(page)).toHaveText("Your message is waiting");
  const [failed] = await Promise.all([page.waitForEvent("requestfailed"), page.clock.runFor(30_000)]);
  expect(failed.url()).toMatch(/\/api\/feedback$/);
  await expect(page.locator("#load-failure")).toBeHidden();
});

test("a message keeps the language that it was written in, whichever page sends it", async ({
  page,
  sandbox,
}) => {
  const { url } = await sandbox.serve();
  const reader = new Reader(page, "de");
  await reader.open("/feedback", url);
  await page.route("**/api/feedback", (route) => route.abort("connectionrefused"));
  for (const [field, text] of Object.entries(VISITOR))
    await reader.control("textbox", `feedback/${field.toLowerCase()}`).fill(text);
  await reader.press("feedback/submit");
  await expect(heading(page)).toHaveText(reader.say("feedback/waiting-heading"));
  await page.goto("about:blank");
  await page.unrouteAll();
  await open(page, `${url}/fr`);
  await expect.poll(() => sandbox.stored().map(({ language }) => language)).toEqual(["de"]);
});

test("a waiting message that the server then refuses says why", async ({ page, sandbox, expectedNoise }) => {
  expectedNoise.push(/status of 429/);
  const server = await sandbox.serve(["--messages-per-hour", "1"]);
  await server.post({ name: "A", email: "a@example.com", message: "First" });
  await open(page, `${server.url}/feedback`);
  await page.context().setOffline(true);
  await fill(page);
  await button(page, "Submit").click();
  await expect(page.getByRole("alert")).toContainText("couldn’t be reached");
  await page.context().setOffline(false);
  await expect(page.getByRole("alert")).toContainText("Too many messages");
  await button(page, "Write another").click();
  await expect(page.locator(".waiting")).toContainText("Too many messages");
});

test("a withdrawn message doesn't come back with an older backup", async ({ page, sandbox }) => {
  await open(page, `${(await sandbox.serve()).url}/feedback`);
  await page.route("**/api/feedback", (route) => route.abort("connectionrefused"));
  for (const Message of ["Meant", "Regretted"]) {
    await fill(page, { ...VISITOR, Message });
    await button(page, "Submit").click();
    await button(page, "Write another").click();
  }
  const waiting = JSON.parse(await storedText(page, "parlour.feedback.waiting"));
  await button(page, "Don’t send").last().click();
  await expect(page.getByRole("listitem")).toContainText(["Meant"]);
  // The one that was meant is only in the backup now.
  await page.evaluate(() => localStorage.removeItem("parlour.feedback.waiting"));
  await open(page, new URL("/settings", page.url()).href);
  await page.unrouteAll();

  const backup = JSON.stringify({ parlour_backup: 1, values: { "feedback.waiting": waiting } });
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Import").click()]);
  await chooser.setFiles({ name: "old.json", mimeType: "application/json", buffer: Buffer.from(backup) });
  await page.getByRole("dialog").getByRole("button", { name: "Import" }).click();
  await expect
    .poll(() => storedText(page, "parlour.feedback.waiting").then((text) => [text, messagesOn(sandbox)]))
    .toEqual([null, ["Meant"]]);
});
