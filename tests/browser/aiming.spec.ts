// A phone shows one depth at a time, and a shot goes only where the player sees the aim.

import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import {
  button,
  cell,
  cells,
  field,
  fire,
  link,
  placeShip,
  playAsGuest,
  resign,
  startBattle,
  startGame,
  status,
} from "./support/player";
import { tap } from "./support/presses";
import { hideFleetAt } from "./support/saved";

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

const depthTab = (page: Page, name: string) => page.getByRole("tab", { name });

async function openTrial(page: Page): Promise<void> {
  await startBattle(page);
  await hideFleetAt(page, "Carrier 5,2,1 horizontal; Submarine 8,7,0 horizontal");
  await fire(page, "8,8,0", "4,1,1", "1,1,0");
  await resign(page);
  await link(page, "Review").click();
  await page.getByText("Find the better shot").first().click();
  await expect(button(page, "Show the answer")).toBeVisible();
}

const PLACES: Record<string, (page: Page) => Promise<unknown>> = {
  "a battle": (page) => startBattle(page),
  "a hunt": (page) => page.goto("#/daily"),
  "a puzzle": (page) => page.goto("#/puzzles"),
  "a review’s trial": openTrial,
};

for (const [place, open] of Object.entries(PLACES)) {
  test(`in ${place}, the aim goes along to the depth in view`, async ({ page }) => {
    await playAsGuest(page);
    await open(page);
    await tap(depthTab(page, "Surface"));
    await tap(cell(page, "Enemy surface", 3, 7));
    await tap(depthTab(page, "Subsea"));
    await expect(field(page, "Target")).toHaveValue("3,7,0");
    await expect(page.locator(".subsea + .overlay .aim")).toBeVisible();
    await depthTab(page, "Subsea").press("ArrowLeft");
    await expect(field(page, "Target")).toHaveValue("3,7,1");
    await expect(page.locator(".surface + .overlay .aim")).toBeVisible();
  });
}

test("Fire shoots at the depth in view", async ({ page }) => {
  await page.goto("#/daily");
  await tap(cell(page, "Enemy surface", 3, 7));
  await tap(depthTab(page, "Subsea"));
  await tap(button(page, "Fire"));
  await expect(status(page)).toContainText("You fired at 3,7,0");
});

test("Hint brings back an aim that has gone to the other depth", async ({ page }) => {
  await page.goto("#/daily");
  await tap(button(page, "Hint"));
  await expect(field(page, "Target")).toHaveValue(/,1$/);
  const hinted = await field(page, "Target").inputValue();
  await tap(depthTab(page, "Subsea"));
  await expect(field(page, "Target")).toHaveValue(/,0$/);
  await tap(button(page, "Hint"));
  await expect(field(page, "Target")).toHaveValue(hinted);
  await expect(depthTab(page, "Surface")).toHaveAttribute("aria-selected", "true");
});

test("a typed ship is placed at the depth in view", async ({ page }) => {
  await playAsGuest(page);
  await startGame(page, "#/battleship");
  await placeShip(page, "2,2,1");
  await field(page, "Position").fill("7,5,1");
  await tap(depthTab(page, "Subsea"));
  await tap(button(page, "Place ship"));
  await expect(cells(page, "Your subsea", "Submarine")).toHaveCount(3);
});
