// The audio context, which can keep a machine awake, and which iOS stops behind the page's back.

import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { button, playAsGuest, playRounds, startRps } from "./support/player";

declare global {
  interface Window {
    audioContexts: AudioContext[];
  }
}

const states = (page: Page) => page.evaluate(() => window.audioContexts.map((audio) => audio.state));

test.beforeEach(async ({ page }) => {
  await page.clock.install({ time: "2030-01-01T12:00:00Z" });
  await page.addInitScript(() => {
    window.audioContexts = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audioContexts.push(this);
      }
    };
  });
  await playAsGuest(page);
  await startRps(page);
  await page.clock.pauseAt("2030-01-01T13:00:00Z");
  // The switch plays a first sound.
  await button(page, "Sound").click();
  await expect.poll(() => states(page)).toEqual(["running"]);
});

test("sounds that follow each other share a context, which closes once it is silent", async ({ page }) => {
  await page.clock.runFor(2000);
  await playRounds(page, "Paper");
  await page.clock.runFor(2000);
  expect(await states(page)).toEqual(["running"]);
  await page.clock.runFor(1000);
  await expect.poll(() => states(page)).toEqual(["closed"]);
  await playRounds(page, "Rock");
  await expect.poll(() => states(page)).toEqual(["closed", "running"]);
});

test("a context that the system has stopped is replaced, and never resumed", async ({ page }) => {
  await page.evaluate(() => window.audioContexts[0].suspend());
  await playRounds(page, "Paper");
  await expect.poll(() => states(page)).toEqual(["suspended", "running"]);
});
