import { expect } from "@playwright/test";
import { freePort, type Sandbox } from "./sandbox";

export const OWNER = "owner@parlour.example";

export function mailFlags(smtpUrl: string) {
  return ["--smtp-url", smtpUrl, "--mail-from", "Parlour <post@parlour.example>", "--owner-email", OWNER];
}

/** A real SMTP server, and what it has received. */
export async function startMailpit(sandbox: Sandbox, flags: string[] = [], smtpPort?: number) {
  const [port, httpPort] = [smtpPort ?? (await freePort()), await freePort()];
  const quiet = ["--disable-version-check", "--smtp-disable-rdns", "--max", "0"];
  const addresses = ["--smtp", `127.0.0.1:${port}`, "--listen", `127.0.0.1:${httpPort}`];
  const database = ["--database", `${sandbox.folder}/mailpit-${httpPort}.db`];
  await sandbox.launch(["mailpit", ...quiet, ...addresses, ...database, ...flags], /accessible via/);
  const api = (path: string, init?: RequestInit) =>
    fetch(`http://127.0.0.1:${httpPort}/api/v1/${path}`, init);
  const json = async (path: string) => (await api(path)).json();
  await expect(() => json("info")).toPass();

  const all = async () => (await json("messages?limit=1000")).messages;
  return {
    port,
    flags: mailFlags(`smtp://127.0.0.1:${port}`),
    all,
    /** Waits for the one mail to this address. */
    async mailTo(address: string) {
      const matching = async () => (await all()).filter((mail) => mail.To[0].Address === address);
      await expect.poll(matching).toHaveLength(1);
      const [{ ID }] = await matching();
      const [mail, headers, raw] = [
        await json(`message/${ID}`),
        await json(`message/${ID}/headers`),
        await api(`message/${ID}/raw`),
      ];
      return { ...mail, text: mail.Text.replaceAll("\r\n", "\n"), headers, raw: await raw.text() };
    },
    /** Needs `--enable-chaos`. A code of 0 ends the refusals. */
    async refuseRecipients(code: number) {
      const chaos = { Recipient: { ErrorCode: code || 451, Probability: code ? 100 : 0 } };
      expect((await api("chaos", { method: "PUT", body: JSON.stringify(chaos) })).ok).toBe(true);
    },
  };
}
