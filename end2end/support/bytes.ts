// What a visit costs: every byte that the server sends, headers and all, counted from in front of it.
import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import type { Browser, Page } from "@playwright/test";
import { openUntilCached } from "./releases";
import { ready } from "./test";

async function count(
  browser: Browser,
  serverUrl: string,
  serviceWorkers: "allow" | "block",
  visit: (page: Page, url: string) => Promise<void>,
) {
  let bytes = 0;
  const proxy = createServer((client) => {
    const server = connect(Number(new URL(serverUrl).port), "127.0.0.1");
    server.on("data", (part) => {
      bytes += part.length;
    });
    client.pipe(server).pipe(client);
    for (const socket of [client, server]) socket.on("error", () => client.destroy());
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const page = await browser.newPage({ serviceWorkers });
  await visit(page, `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`);
  await page.close();
  proxy.close();
  return bytes;
}

export const firstVisitBytes = (browser: Browser, serverUrl: string, path: string) =>
  count(browser, serverUrl, "block", async (page, url) => {
    await page.goto(url + path, { waitUntil: "networkidle" });
    await ready(page);
  });

/** A first visit to the hub, and all that is then fetched for offline play. */
export const offlineBytes = (browser: Browser, serverUrl: string) =>
  count(browser, serverUrl, "allow", openUntilCached);
