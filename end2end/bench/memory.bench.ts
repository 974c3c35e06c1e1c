import { ONE_GAME, wasmBytes } from "../support/memory";
import { settle } from "../support/screens";
import { open, ready, stopClock, test } from "../support/test";
import { aimFor } from "./measure";

for (const [address, play] of Object.entries(ONE_GAME)) {
  test(`memory in ${address}`, async ({ page, context }) => {
    aimFor("flat, once the records hold their 100 plays");
    await stopClock(page);
    await open(page, address);
    const device = await context.newCDPSession(page);
    const rows = {};
    for (let games = 1; games <= 200; games++) {
      await play(page);
      // The records hold the last 100 plays, so they grow until then.
      if (![20, 110, 200].includes(games)) continue;
      await ready(page);
      await settle(page);
      for (let pass = 0; pass < 3; pass++) await device.send("HeapProfiler.collectGarbage");
      const { nodes, jsEventListeners } = await device.send("Memory.getDOMCounters");
      const wasm = await wasmBytes(page);
      const heap = (await device.send("Runtime.getHeapUsage")).usedSize;
      rows[`${address}, ${games} games`] = {
        nodes,
        jsEventListeners,
        "heap, kB": Math.round(heap / 1000),
        "wasm, kB": Math.round(wasm / 1000),
      };
    }
    console.table(rows);
  });
}
