import type { Page } from "@playwright/test";

export function percentile(values: number[], share: number) {
  return values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1];
}

export const median = (values: number[]) => percentile(values, 0.5);

export async function slowDown(page: Page, { network = false } = {}) {
  const device = await page.context().newCDPSession(page);
  await device.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  if (!network) return;
  await device.send("Network.enable");
  await device.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 1_600_000 / 8,
    uploadThroughput: 750_000 / 8,
  });
}

/** Printed above a benchmark's figures, for whoever runs it to judge them by. */
export function aimFor(target: string) {
  console.log(`Target: ${target}`);
}
