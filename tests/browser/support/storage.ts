// What can happen to a browser's storage, and to a backup of it.

import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { button, field } from "./player";

/** Gives every key and its text. */
export function stored(page: Page): Promise<Record<string, string>> {
  return page.evaluate(() => ({ ...localStorage }));
}

/** Rewrites the one record whose key matches, and returns that key with its new text. */
export async function rewrite(page: Page, key: RegExp, edit: (text: string) => string) {
  const found = Object.entries(await stored(page)).filter(([name]) => key.test(name));
  if (found.length !== 1) throw new Error(`${found.length} keys match ${key}`);
  const [name, text] = found[0];
  const edited = { [name]: edit(text) };
  await page.evaluate((edited) => void Object.assign(localStorage, edited), edited);
  return edited;
}

/** Takes the real quota, as another app on the origin might, but for `room` characters. */
export function fillStorage(page: Page, room = 0): Promise<void> {
  return page.evaluate((room) => {
    let length = 0;
    for (let step = 2 ** 23; step >= 1; step /= 2) {
      try {
        localStorage.setItem("another-app", "x".repeat(length + step));
        length += step;
      } catch {
        // That was too much. The next step is half as large.
      }
    }
    localStorage.setItem("another-app", "x".repeat(length - room));
  }, room);
}

/** The settings screen must be open. */
export async function exportBackup(page: Page): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export backup").click()]);
  return readFile(await download.path());
}

export function importBackup(page: Page, buffer: Buffer): Promise<void> {
  return field(page, "Import backup").setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });
}

/** Blocks storage from the next load on, as a browser does whose settings forbid site data. */
export async function blockStorage(page: Page): Promise<void> {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied for this document.", "SecurityError");
      },
    }),
  );
}

/** Returns a function that gives how many records the page has read since it was last called. */
export async function countReads(page: Page): Promise<() => Promise<number>> {
  const counter = await page.evaluateHandle(() => {
    const counter = { reads: 0 };
    const read = Storage.prototype.getItem;
    Storage.prototype.getItem = function (key) {
      counter.reads++;
      return read.call(this, key);
    };
    return counter;
  });
  return () =>
    counter.evaluate((counter) => {
      const { reads } = counter;
      counter.reads = 0;
      return reads;
    });
}

/** Makes this browser another player's, and gives back what it held. */
export async function swapStorage(page: Page, contents: Record<string, string>): Promise<Record<string, string>> {
  const before = await stored(page);
  await page.evaluate((contents) => {
    localStorage.clear();
    Object.assign(localStorage, contents);
    location.hash = "#/";
  }, contents);
  await page.reload();
  return before;
}
