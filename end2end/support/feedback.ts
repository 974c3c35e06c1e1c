import { expect } from "@playwright/test";
import type { Sandbox } from "./sandbox";

export const note = (number = 0) => ({
  name: "Ann",
  email: `ann${number}@example.com`,
  message: `Message ${number}`,
});

/** Waits until the first stored message's mail is in these states. */
export function expectMail(sandbox: Sandbox, owner: object, receipt: object = owner) {
  return expect.poll(() => sandbox.stored()[0]).toMatchObject({ owner_mail: owner, receipt_mail: receipt });
}
