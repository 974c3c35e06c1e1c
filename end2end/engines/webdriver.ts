// The few WebDriver commands that these tests use. The client libraries need a newer Node.
import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { freePort, type Sandbox } from "../support/sandbox";

export type Engine = "firefox" | "webkit";

async function startDriver(sandbox: Sandbox, engine: Engine, port: number) {
  const home = { HOME: sandbox.folder, XDG_CACHE_HOME: sandbox.folder, XDG_DATA_HOME: sandbox.folder };
  if (engine === "firefox") {
    await sandbox.launch(["geckodriver", "--port", `${port}`], /Listening on/, home);
    return { "moz:firefoxOptions": { args: ["-headless"] } };
  }
  const screen = await sandbox.launch(
    ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"],
    /^(\d+)$/m,
  );
  sandbox.onClose(screen.stop);
  // It says nothing as it starts.
  const driver = ["bash", "-c", `echo started; exec WebKitWebDriver --port=${port}`];
  await sandbox.launch(driver, /started/, { ...home, DISPLAY: `:${screen.match[1]}` });
  return {};
}

export async function startBrowser(sandbox: Sandbox, engine: Engine) {
  const port = await freePort();
  const capabilities = await startDriver(sandbox, engine, port);
  let base = `http://127.0.0.1:${port}`;
  await expect(() => fetch(`${base}/status`)).toPass();

  const send = async (path: string, body?: object, method = body ? "POST" : "GET") => {
    const answer = await fetch(base + path, {
      method,
      body: JSON.stringify(body),
      headers: { "content-type": "application/json" },
    });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  const { sessionId } = await send("/session", {
    capabilities: { alwaysMatch: { ...capabilities, timeouts: { implicit: 30_000 } } },
  });
  base += `/session/${sessionId}`;
  sandbox.onClose(() => send("", undefined, "DELETE"));

  const run = (script: (...args) => unknown, ...args: unknown[]) =>
    send("/execute/sync", { script: `return (${script})(...arguments)`, args });
  const find = async (selector: string) =>
    `/element/${Object.values(await send("/element", { using: "css selector", value: selector }))[0]}`;
  return {
    run,
    find,
    async open(url: string) {
      await send("/url", { url });
      await find("[data-ready]");
    },
    click: async (selector: string) => send(`${await find(selector)}/click`, {}),
    type: async (selector: string, text: string) => send(`${await find(selector)}/value`, { text }),
    text: async (selector: string) => send(`${await find(selector)}/text`),
    resize: (width: number, height: number) => send("/window/rect", { width, height }),
    screenshot: async (path: string) => writeFileSync(path, await send("/screenshot"), "base64"),
  };
}
