// Motion shows what happened, and never holds up a move.

import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import {
  awaitReply,
  button,
  cell,
  choosePace,
  fire,
  grid,
  heading,
  logRows,
  playAsGuest,
  playOutcomes,
  quitRps,
  score,
  startRps,
  status,
} from "./support/player";
import { editGame, hiddenFleet, hideFleetAt } from "./support/saved";
import { shotsToSink, shotsToSpare } from "./support/ships";

test.use({ contextOptions: { reducedMotion: "no-preference" } });

const FLEET = "Carrier 4,6,1 vertical; Submarine 8,7,0 horizontal";

/** From now on, motion stops at its first frame, so a test can look at it however slow the machine is. */
async function freezeMotion(page: Page): Promise<void> {
  await (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
}

/** Ends all motion, and gives the milliseconds that the longest would have taken. */
function finishMotion(page: Page): Promise<number> {
  return page.evaluate(() => {
    const all = document.getAnimations();
    const ends = all.map((motion) => Number(motion.effect?.getComputedTiming().endTime));
    for (const motion of all) motion.finish();
    return Math.max(0, ...ends);
  });
}

async function expectWithin(part: Locator, whole: Locator): Promise<void> {
  const [inner, outer] = [await part.boundingBox(), await whole.boundingBox()];
  if (!inner || !outer) throw new Error(`${part} is not shown`);
  const gaps = [inner.x - outer.x, inner.y - outer.y, outer.x + outer.width - inner.x - inner.width];
  expect(Math.min(...gaps, outer.y + outer.height - inner.y - inner.height)).toBeGreaterThanOrEqual(0);
}

test("each shot is staged where it fell, briefly, and then all is still", async ({ page }) => {
  await playAsGuest(page);
  await choosePace(page, "Instant");
  await page.goto("#/quick/battle");
  const known = { first_fleet: FLEET, second_fleet: FLEET, nonce: "5".repeat(32) };
  await editGame(page, ({ battle }) => Object.assign(battle, known));
  await freezeMotion(page);
  for (const [position, stamp, longest] of [
    ["2,2,1", "Miss", 700],
    ["4,5,1", "2 hits!", 700],
    ["7,6,1", "Carrier sunk!", 1500],
    ["8,8,0", "Submarine sunk!", 1500],
  ] as const) {
    await finishMotion(page);
    await fire(page, position);
    if (!stamp.startsWith("Submarine")) await awaitReply(page);
    const isSinking = (await status(page).textContent())?.includes("sunk");
    const lasted = await finishMotion(page);
    expect(lasted).toBeGreaterThan(400);
    expect(lasted).toBeLessThanOrEqual(isSinking ? 1500 : longest);
    const board = grid(page, position.endsWith("1") ? "Enemy surface" : "Enemy subsea");
    await expectWithin(page.getByText(stamp, { exact: true }).first(), board);
  }
  await expect(page.locator(".ending")).toHaveCSS("opacity", "1");
  expect(await finishMotion(page)).toBeLessThanOrEqual(1500);
  await expect(page.getByText(/^Cadet (never landed|never found the|was .* from winning)/)).toBeVisible();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("under reduced motion the same facts appear at once", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("#/quick/battle");
  await hideFleetAt(page, FLEET);
  await freezeMotion(page);
  await fire(page, "4,5,1");
  await expect(status(page)).toContainText("hit at");
  await expect(page.locator(".full [href='#mark-hit']").filter({ visible: true })).toHaveCount(2);
  await expect(page.getByText("2 hits!").first()).toHaveCSS("opacity", "0");
  expect(await finishMotion(page)).toBe(0);
});

test("twenty shots and twenty throws, each made during the last one’s motion, all count once", async ({ page }) => {
  await page.goto("#/quick/classic");
  // Cadet needs far more than twenty shots, and these spare the fleet.
  await editGame(page, ({ battle }) => {
    const ships = ["Carrier 1", "Battleship 2", "Cruiser 3", "Submarine 4", "Destroyer 5"];
    battle.second_fleet = ships.map((ship) => `${ship},1 horizontal`).join("; ");
  });
  await freezeMotion(page);
  const corner = await cell(page, "Enemy surface", 9, 1).boundingBox();
  if (!corner) throw new Error("There is no board");
  for (let shot = 0; shot < 20; shot++) {
    const [row, column] = [Math.floor(shot / 10), shot % 10];
    await page.mouse.click(corner.x + (column + 0.5) * corner.width, corner.y + (row + 0.5) * corner.height);
  }
  await expect(logRows(page)).toHaveCount(20);
  expect(await finishMotion(page)).toBeGreaterThan(0);

  await startRps(page);
  await page.keyboard.type("rpss".repeat(5));
  await expect(heading(page, "Round 21")).toBeVisible();
  expect(await finishMotion(page)).toBeGreaterThan(0);
  await quitRps(page);
  await expect(score(page, "Scissors")).toHaveText("10");
});

test("match point shows, and the ending names what won", async ({ page }) => {
  await playAsGuest(page);
  await startRps(page, "First to 3");
  await playOutcomes(page, "loss");
  await expect(page.getByText("Match point")).toHaveCount(0);
  await playOutcomes(page, "loss");
  await expect(page.getByText("Match point")).toBeVisible();
  await playOutcomes(page, "loss");
  await expect(page.getByText("Match point")).toHaveCount(0);
  await expect(page.getByText(/^Tally’s \w+ took 3 rounds\.$/)).toBeVisible();
});

test("the game’s screen has a switch for sound with vibration, and one for the opponent’s talk", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.vibrate = () => {
      sessionStorage.buzzes = Number(sessionStorage.buzzes ?? 0) + 1;
      return true;
    };
  });
  const buzzes = () => page.evaluate(() => Number(sessionStorage.buzzes ?? 0));
  await page.goto("#/quick/match");
  await expect(page.getByText("I count every weapon")).toBeVisible();
  await button(page, "Opponents talk").click();
  await expect(page.getByText("I count every weapon")).toHaveCount(0);
  await playOutcomes(page, "win");
  expect(await buzzes()).toBe(0);
  await button(page, "Sound").click();
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "true");
  const before = await buzzes();
  await playOutcomes(page, "win");
  expect(await buzzes()).toBe(before + 1);
});

test.describe("at 390×664", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  for (const [game, address, ending, choose] of [
    ["a won battle", "battle", "You win", shotsToSink],
    ["a won Classic battle", "classic", "You win", shotsToSink],
    ["a lost battle", "battle", "Computer wins", shotsToSpare],
  ] as const) {
    test(`the boards, the result and Fire stay in view, and in place, throughout ${game}`, async ({ page }) => {
      await page.emulateMedia({ reducedMotion: "reduce" });
      await playAsGuest(page);
      await choosePace(page, "Instant");
      await page.goto(`#/quick/${address}`);
      const boxes = () =>
        page
          .getByRole("grid")
          .or(page.locator(".bulletin"))
          .or(button(page, "Fire"))
          .evaluateAll((all) => all.map((part) => part.getBoundingClientRect().bottom + scrollY));
      await expect(button(page, "Fire")).toBeVisible();
      const first = await boxes();
      expect(first).toHaveLength(address === "battle" ? 5 : 4);
      expect(Math.max(...first)).toBeLessThanOrEqual(664);
      for (const position of choose(await hiddenFleet(page))) {
        await fire(page, position);
        await expect(status(page)).toContainText(/Cadet fired|You win/);
        if (await heading(page, ending).isVisible()) break;
        expect(await boxes()).toEqual(first);
      }
      for (const part of [...(await page.getByRole("grid").all()), heading(page, ending), button(page, "Rematch")]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
    });
  }
});
