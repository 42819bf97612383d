// A held key or a double-click makes one move, and moves that are made quickly on purpose all count.

import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import {
  alert,
  awaitReply,
  button,
  cell,
  field,
  logRows,
  playAsGuest,
  score,
  startBattle,
  startRps,
} from "./support/player";

test.use({ contextOptions: { reducedMotion: "no-preference" } });

async function hold(page: Page, key: string): Promise<void> {
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

test.beforeEach(({ page }) => playAsGuest(page));

test("a held key or a double-click plays one round, and fast keys all count", async ({ page }) => {
  await startRps(page);
  await hold(page, "r");
  await button(page, /^Paper/).dblclick();
  await hold(page, "Enter");
  await page.keyboard.type("ssssssq");
  await expect(score(page, "Rock")).toHaveText("1");
  await expect(score(page, "Paper")).toHaveText("2");
  await expect(score(page, "Scissors")).toHaveText("6");
});

test("a double-click or a held key fires one shot and draws one reply", async ({ page }) => {
  await startBattle(page, "Classic");
  const doublePresses = [
    () => cell(page, "Enemy surface", 5, 5).dblclick(),
    () => page.keyboard.press("ArrowRight").then(() => hold(page, "Enter")),
    () => page.keyboard.press("ArrowRight").then(() => hold(page, "Space")),
    () =>
      field(page, "Target")
        .fill("1,1")
        .then(() => hold(page, "Enter")),
    () =>
      field(page, "Target")
        .fill("2,2")
        .then(() => button(page, "Fire").dblclick()),
  ];
  for (const [earlier, pressTwice] of doublePresses.entries()) {
    await pressTwice();
    await awaitReply(page);
    await expect(logRows(page)).toHaveCount(earlier + 1);
    await expect(alert(page)).toHaveCount(0);
  }
});

test("positions typed without a pause are all fired, even on a slow device", async ({ page }) => {
  await startBattle(page, "Classic");
  const device = await page.context().newCDPSession(page);
  await device.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await field(page, "Target").pressSequentially("1,1\n2,2\n3,3\n4,4\n5,5\n");
  await expect(logRows(page)).toHaveText([/^55,5/, /^44,4/, /^33,3/, /^22,2/, /^11,1/]);
  await expect(field(page, "Target")).toHaveValue("");
});

test("a shot during the computer’s turn is not dropped", async ({ page }) => {
  await page.clock.install({ time: "2030-01-01T12:00:00Z" });
  await startBattle(page);
  await page.clock.pauseAt("2030-01-01T13:00:00Z");
  await cell(page, "Enemy subsea", 2, 2).click();
  await expect(button(page, "Fire")).toBeDisabled();
  await cell(page, "Enemy subsea", 8, 8).click();
  await expect(logRows(page).getByRole("cell")).toHaveText([/^8,8,0/, "", /^2,2,0/, /^\d/]);
});
