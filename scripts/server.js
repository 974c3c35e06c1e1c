// The packaged server on a loopback port, for taking pictures of it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

process.chdir(`${import.meta.dirname}/..`);

export async function serve() {
  const folder = mkdtempSync(join(tmpdir(), "parlour-"));
  // None of the developer's variables: they may name a real mail server.
  const child = spawn("dist/parlour/parlour", ["serve", "--listen", "127.0.0.1:0", "--data-dir", folder], {
    env: { PARLOUR_PUBLIC_URL: "https://games.example.org" },
    stdio: ["ignore", "pipe", "ignore"],
  });
  process.on("exit", () => child.kill());
  /** @type {string} */
  const url = await new Promise((found, failed) => {
    child.stdout.on("data", (/** @type {Buffer} */ output) => {
      const address = /serving at (\S+)/.exec(output.toString());
      if (address) found(address[1]);
    });
    child.on("error", failed).on("exit", () => failed(new Error("the server didn't start")));
  });
  const stop = async () => {
    child.kill();
    await once(child, "exit");
    rmSync(folder, { recursive: true });
  };
  return { url, stop };
}
