// Choosing house rules, and keeping them under a name.
import { readFileSync } from "node:fs";
import { toggle } from "../../support/rooms";
import { button, expect, link, open, reload, test } from "../../support/test";

const radio = (page, name) => page.getByRole("radio", { name, exact: true });

async function openHouseRules(page) {
  await open(page, "/uno");
  await page.locator("summary").first().click();
  await page.getByText("House rules", { exact: true }).click();
}

test("partners bring a fourth seat, and the options say what can't go together", async ({ page }) => {
  await openHouseRules(page);
  await expect(page.locator(".explained", { hasText: "Play on for places" })).toContainText("takes a place");
  await toggle(page, "Play on for places").check();
  await toggle(page, "Partners’ hands open").check();
  await expect(page.getByRole("switch", { name: "Partners", exact: true })).toBeChecked();
  await expect(toggle(page, "Play on for places")).not.toBeChecked();
  await expect(page.getByText("Partners win together, so they can’t play on for places.")).toBeVisible();
  await expect(radio(page, "3")).toBeChecked();
  await radio(page, "4").check();
  await expect(page.getByText("No partners: they need 4, 6, 8 or 10 seats.")).toBeVisible();
});

test("a named set is one tap, in a room too, and on another device by a backup", async ({
  page,
  otherDevice,
}) => {
  await openHouseRules(page);
  await toggle(page, "Several at once").check();
  await radio(page, "To 200").check();
  await page.getByLabel("A name for these rules").fill(" <b>Gran’s</b> ");
  await page.keyboard.press("Enter");
  await expect(radio(page, "<b>Gran’s</b>")).toBeChecked();

  await button(page, "Delete").click();
  await expect(radio(page, "<b>Gran’s</b>")).toHaveCount(0);
  await button(page, "Save").click();
  await radio(page, "Quick").check();
  await reload(page);
  await link(page, "Play with friends").click();
  await page.getByLabel("Your name").fill("Ann");
  await button(page, "Join").click();
  await radio(page, "<b>Gran’s</b>").check();
  await expect(page.getByTestId("choice")).toContainText(/To 200.*Several at once/);

  await open(page, "/settings");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  await open(otherDevice, "/settings");
  const file = {
    name: "backup.json",
    mimeType: "application/json",
    buffer: readFileSync(await download.path()),
  };
  await otherDevice.locator("input[type=file]").setInputFiles(file);
  await otherDevice.getByRole("dialog").getByRole("button", { name: "Import" }).click();
  await expect(otherDevice.getByText(/^Imported/)).toBeVisible();
  await openHouseRules(otherDevice);
  await radio(otherDevice, "<b>Gran’s</b>").check();
  await expect(toggle(otherDevice, "Several at once")).toBeChecked();
});
