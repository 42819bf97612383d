import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import {
  alert,
  button,
  cell,
  field,
  fire,
  goTo,
  grid,
  heading,
  playAsGuest,
  resign,
  startBattle,
  status,
} from "./support/player";
import { hideFleetAt } from "./support/saved";
import { rewrite } from "./support/storage";

const FLEET = "Carrier 5,3,1 horizontal; Submarine 1,1,0 horizontal";
const SINK = "Which shot is likeliest to sink a ship?";

/** The Submarine is sunk, and the Carrier has only 5,5 and 5,6 left. */
async function openPuzzle(page: Page, steps = 0): Promise<void> {
  await playAsGuest(page);
  await page.goto("#/puzzles");
  await expect(button(page, "Fire")).toBeVisible();
  const puzzles = { steps, solved: steps, searched: [], current: { fleet: FLEET, moves: "2,2,0 5,3" } };
  await rewrite(page, /profile:guest$/, (text) => JSON.stringify({ ...JSON.parse(text), puzzles }));
  await page.reload();
}

async function answerWith(page: Page, position: string): Promise<void> {
  await field(page, "Target").fill(position);
  await page.keyboard.press("Enter");
}

test("the keyboard goes from the question through a right answer to a harder puzzle", async ({ page }) => {
  await openPuzzle(page, 2);
  await expect(heading(page, SINK)).toBeFocused();
  await expect(grid(page, "Enemy subsea")).toBeVisible();
  await answerWith(page, "5,3,1");
  await expect(alert(page)).toContainText("no new cell");
  await cell(page, "Enemy surface", 6, 6).press("Space");
  await expect(status(page)).toContainText("Right! You have reached level 2. It is sure to sink a ship.");
  await expect(page.getByText("3 solved")).toBeVisible();
  await expect(button(page, "Next puzzle")).toBeFocused();
  // An Enter so soon after the last may be taken for a double press.
  await expect(async () => {
    await page.keyboard.press("Enter");
    await expect(heading(page, /^Which shot/)).toBeFocused({ timeout: 500 });
  }).toPass();
  await expect(field(page, "Target")).toHaveValue("");
  await expect(page.getByText("Level 2", { exact: true })).toBeVisible();
});

test("a double-click answers once, and a reload cannot undo a wrong answer", async ({ page }) => {
  await openPuzzle(page);
  await field(page, "Target").fill("9,9,1");
  await button(page, "Fire").dblclick();
  const answer = /There is a better shot.*A damaged ship is still afloat.*4,5,1 is sure to sink it/;
  await expect(status(page)).toContainText(answer);
  await page.reload();
  await expect(status(page)).toContainText(answer);
  await expect(button(page, "Fire")).toHaveCount(0);
});

test("a mistake in a lost battle comes back as a puzzle, which is in no history", async ({ page }) => {
  await playAsGuest(page);
  await startBattle(page);
  await hideFleetAt(page, FLEET);
  await fire(page, "2,2,0", "5,3,1", "9,9,1");
  await resign(page);
  await page.goto("#/puzzles");
  await expect(status(page)).toContainText("This is from your own battle. You fired at 9,9,1");
  await answerWith(page, "5,5,1");
  await expect(status(page)).toContainText("Right!");
  await goTo(page, "History");
  await expect(page.getByRole("link", { name: /^Review/ })).toHaveCount(1);
});

for (const [width, height] of [
  [390, 664],
  [1280, 720],
]) {
  test(`at ${width}×${height} a puzzle and its answer need no scrolling, and the button stays put`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await openPuzzle(page);
    const before = await button(page, "Fire").boundingBox();
    await answerWith(page, "9,9,1");
    expect((await button(page, "Next puzzle").boundingBox())?.y).toBe(before?.y);
    const size = await page.locator("html").evaluate((it) => [it.scrollWidth, it.scrollHeight]);
    expect(size).toEqual([width, height]);
  });
}
