// All of this load goes to servers on loopback that the benchmark starts, and ends by itself.
import { execFile, execFileSync } from "node:child_process";
import { connect } from "node:net";
import { promisify } from "node:util";
import { startNginx } from "../support/nginx";
import { expect, test } from "../support/test";
import { aimFor, median } from "./measure";

const PAGE = "/match/play";

async function load(url: string, seconds: number) {
  const flags = ["-t1", "-c32", `-d${seconds}s`, "-H", "Accept-Encoding: br"];
  const { stdout } = await promisify(execFile)("wrk", [...flags, url + PAGE]);
  expect(stdout).not.toMatch(/Non-2xx|Socket errors/);
  return {
    requests: Number(stdout.match(/(\d+) requests in/)[1]),
    rate: Number(stdout.match(/Requests\/sec: +([\d.]+)/)[1]),
  };
}

test("requests a second, against nginx", async ({ sandbox }) => {
  aimFor("half of nginx's");
  const server = await sandbox.serve();
  const { folder } = sandbox;
  execFileSync("curl", ["-s", "-H", "Accept-Encoding: br", "-o", `${folder}/page`, server.url + PAGE]);
  const headers = [...(await fetch(server.url + PAGE, { headers: { "accept-encoding": "br" } })).headers]
    .filter(([name]) => !/^(content-(length|type)|date|etag)$/.test(name))
    .map(([name, value]) => `add_header ${name} "${value}";`);
  const nginx = await startNginx(
    sandbox,
    `open_file_cache max=10; keepalive_requests 1000000; default_type text/html;
    location = ${PAGE} { alias ${folder}/page; ${headers.join(" ")} }`,
  );

  const [ours, theirs] = [[], []];
  for (let run = 0; run < 5; run++) {
    ours.push((await load(server.url, 3)).rate);
    theirs.push((await load(nginx, 3)).rate);
  }
  const [parlour, reference] = [ours, theirs].map((rates) => Math.round(median(rates)));
  console.log(
    `requests a second: Parlour ${parlour}, nginx ${reference}, ratio ${(parlour / reference).toFixed(2)}`,
  );
});

/** Asks for a page that is ready, one that is rendered, or half of either, and hangs up at once. */
async function abort(url: string, count: number) {
  const requests = [PAGE, "/feedback/sent?reference=7K2M-9QXD"].map(
    (path) => `GET ${path} HTTP/1.1\r\nHost: parlour\r\n\r\n`,
  );
  let sent = 0;
  const caller = async () => {
    while (sent < count) {
      const request = requests[Number(sent++ % 10 === 0)].slice(0, sent % 3 ? undefined : 30);
      const socket = connect(Number(new URL(url).port), "127.0.0.1").on("error", () => {});
      socket.write(request, () => socket.resetAndDestroy());
      await new Promise((closed) => socket.on("close", closed));
    }
  };
  await Promise.all(Array.from({ length: 16 }, caller));
}

test("memory over a million requests", async ({ sandbox }) => {
  aimFor("flat");
  const server = await sandbox.serve();
  const resident = () =>
    Number((Number(execFileSync("ps", ["-o", "rss=", "-p", `${server.pid}`])) * 1024e-6).toFixed(1));
  const rows = { 0: { "resident, MB": resident() } };
  let requests = 0;
  while (requests < 1_000_000) {
    const whole = (await load(server.url, 2)).requests;
    await abort(server.url, Math.ceil(whole / 9));
    requests += whole + Math.ceil(whole / 9);
    rows[requests] = { "resident, MB": resident() };
  }
  console.table(rows);
});
