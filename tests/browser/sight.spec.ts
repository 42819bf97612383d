import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import {
  cells,
  field,
  fire,
  heading,
  playAsGuest,
  playOutcomes,
  radio,
  resign,
  startBattle,
  startRps,
  winBattle,
} from "./support/player";
import { hideFleetAt } from "./support/saved";

/** How light each pixel of a cell is, from 0 to 255. */
async function greys(page: Page, square: Locator): Promise<number[]> {
  const png = await square.screenshot({ animations: "disabled" });
  return page.evaluate(
    async (bytes) => {
      const side = 24;
      const canvas = new OffscreenCanvas(side, side).getContext("2d") as OffscreenCanvasRenderingContext2D;
      canvas.filter = "grayscale(1)";
      canvas.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0, side, side);
      // The rim is left out, since grid lines and outlines pass through it.
      return [...canvas.getImageData(4, 4, side - 8, side - 8).data].filter((_, place) => place % 4 === 0);
    },
    [...png],
  );
}

for (const forcedColors of ["none", "active"] as const) {
  test(`the five states of a cell differ in greyscale, with forced colours ${forcedColors}`, async ({ page }) => {
    await page.emulateMedia({ forcedColors });
    await page.goto("#/daily");
    await expect(field(page, "Target")).toBeVisible();
    await hideFleetAt(page, "Carrier 5,2,1 horizontal; Submarine 8,7,1 horizontal");
    await fire(page, "8,8,1", "4,1,1", "2,9,0");
    await resign(page);

    const seen = new Map<string, number[]>();
    for (const state of ["unknown", "miss", "hit", "Carrier", "sunk Submarine"]) {
      const picture = await greys(page, cells(page, "Enemy surface", state).first());
      for (const [other, earlier] of seen) {
        const differing = picture.filter((grey, place) => Math.abs(grey - earlier[place]) > 64);
        expect(differing.length / picture.length, `${state} against ${other}`).toBeGreaterThan(0.02);
      }
      seen.set(state, picture);
    }
  });
}

test("with forced colours, the chosen option still looks chosen", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await playAsGuest(page);
  await page.goto("#/rps");
  for (const name of ["Dice", "First to 3"]) {
    const option = page.locator("label", { has: radio(page, name) });
    const before = await option.screenshot();
    await radio(page, name).check();
    await heading(page, "Rock Paper Scissors").click();
    expect((await option.screenshot({ animations: "disabled" })).equals(before), name).toBe(false);
  }
});

/** The seconds that each animation and transition in the page takes. */
function motions(page: Page): Promise<number[]> {
  return page.locator("body *").evaluateAll((elements) =>
    elements.flatMap((element) => {
      const { animationName, animationDuration, transitionDuration } = getComputedStyle(element);
      const durations = [animationName === "none" ? "0s" : animationDuration, transitionDuration];
      return durations.map(Number.parseFloat).filter(Boolean);
    }),
  );
}

async function expectGentleMotion(page: Page, longest: number): Promise<void> {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const seconds = await motions(page);
  expect(Math.max(...seconds)).toBeLessThanOrEqual(longest);
  expect(seconds).not.toEqual([]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await motions(page)).toEqual([]);
}

test("motion is brief, and stops when the system asks for less", async ({ page }) => {
  await playAsGuest(page);
  await startRps(page);
  await playOutcomes(page, "win");
  await expectGentleMotion(page, 0.7);
  await startBattle(page);
  await winBattle(page);
  await expectGentleMotion(page, 1.5);
});
