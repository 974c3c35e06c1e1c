// A site whose release can be changed, and whose line can be broken, under an open browser.
import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import type { Page } from "@playwright/test";
import { ROOT, type Sandbox } from "./sandbox";
import { expect, open } from "./test";

/** The same program before its wasm was optimised: other code, and so another release. */
const OTHER_BUILD = ["--site-dir", `${ROOT}/dist/unoptimised-site`];

type Fault = "cut off" | "error" | "portal";

export async function changingSite(sandbox: Sandbox) {
  let server = await sandbox.serve(OTHER_BUILD);
  let fault: Fault | undefined;
  const proxy = createServer((incoming, outgoing) => {
    const hit = /rest\.step\.pack/.test(incoming.url) ? fault : undefined;
    if (hit === "error") return outgoing.writeHead(503).end();
    if (hit === "portal") return outgoing.writeHead(200, { "content-type": "text/html" }).end("Sign in");
    const forwarded = request(server.url + incoming.url, { headers: incoming.headers }, (answer) => {
      outgoing.writeHead(answer.statusCode, answer.headers);
      if (hit) answer.once("data", (part) => outgoing.write(part.subarray(0, 999), () => outgoing.destroy()));
      else answer.pipe(outgoing);
    });
    forwarded.on("error", () => outgoing.destroy()).end();
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  sandbox.onClose(() => proxy.close().closeAllConnections());
  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    stop: () => server.stop(),
    async upgrade(withFault?: Fault) {
      await server.stop();
      [server, fault] = [await sandbox.serve(), withFault];
    },
  };
}

export async function openUntilCached(page: Page, address: string) {
  await open(page, address);
  await expect(page.locator("html")).toHaveAttribute("data-offline-ready");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Has the browser look for a release, as it does by itself at times. Returns how its worker ends up. */
export const lookForUpdate = (page: Page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === "installing")
      await new Promise((changed) => worker.addEventListener("statechange", changed));
    return worker.state;
  });

export const releaseOf = (page: Page) => page.locator("script[data-assets]").getAttribute("data-assets");
export const cacheNames = (page: Page) => page.evaluate(() => caches.keys());
