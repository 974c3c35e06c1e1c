import { resolve } from "node:path";
import type { Sandbox } from "../support/sandbox";
import { expect } from "../support/test";

/** Starts the release that is upgraded from. */
export function serveEarlier(sandbox: Sandbox, flags: string[]) {
  const program = process.env.PARLOUR_BASELINE;
  expect(program, "PARLOUR_BASELINE must name an earlier release's program").toBeTruthy();
  return sandbox.serve(flags, { program: [resolve(program)] });
}
