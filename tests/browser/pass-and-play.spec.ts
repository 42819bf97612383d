import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import {
  button,
  cell,
  cells,
  fire,
  goTo,
  heading,
  link,
  placeFleet,
  placeShip,
  playAsGuest,
  radio,
  resign,
  startGame,
  status,
} from "./support/player";

const drawnShips = (page: Page) => page.locator("svg .ship");

async function expectHandOver(page: Page, player: string): Promise<void> {
  await expect(heading(page, `Pass the device to ${player}`)).toBeFocused();
  await expect(page.getByRole("gridcell", { includeHidden: true })).toHaveCount(0);
  await expect(drawnShips(page)).toHaveCount(0);
  await expect(page.getByRole("main")).not.toContainText("placed at");
}

const takeOver = (page: Page, player: string) => button(page, `${player} is ready`).click();

test.beforeEach(({ page }) => playAsGuest(page));

test("two people play to the end, and neither fleet is in the page between turns", async ({ page }) => {
  await link(page, "Pass and play").click();
  await button(page, "Start game").click();
  await takeOver(page, "Player 1");
  await placeFleet(page);
  await expect(drawnShips(page)).toHaveCount(2);
  await page.reload();
  await expectHandOver(page, "Player 1");
  await takeOver(page, "Player 1");
  await button(page, "Start battle").click();

  await expectHandOver(page, "Player 2");
  await takeOver(page, "Player 2");
  await expect(drawnShips(page)).toHaveCount(0);
  await placeShip(page, "9,1,1");
  await placeShip(page, "4,7,0");
  await button(page, "Start battle").click();

  await expectHandOver(page, "Player 1");
  await takeOver(page, "Player 1");
  await expect(cell(page, "Your surface", 2, 2)).toHaveAccessibleName(/Carrier$/);
  await expect(cells(page, "Enemy surface", "unknown")).toHaveCount(100);
  await fire(page, "9,2,1");
  await expectHandOver(page, "Player 2");

  for (const comeBack of [
    () => page.reload(),
    () => goTo(page, "Games").then(() => page.goBack()),
    () => page.goto("about:blank").then(() => page.goBack()),
  ]) {
    await takeOver(page, "Player 2");
    await expect(cell(page, "Your surface", 9, 1)).toHaveAccessibleName(/Carrier hit$/);
    await comeBack();
    await expectHandOver(page, "Player 2");
  }

  for (const [turn, position] of ["2,3,1", "1,1,0", "2,5,1", "9,9,0", "7,6,0"].entries()) {
    await takeOver(page, turn % 2 ? "Player 1" : "Player 2");
    await fire(page, position);
  }
  await expect(heading(page, "Player 2 wins")).toBeVisible();
  await link(page, "Review").click();
  await radio(page, "Player 2").check();
  await expect(status(page)).toContainText("Shot 1 of 3: 2,3,1 hit");
});

test("two people play Classic until one resigns", async ({ page }) => {
  await startGame(page, "#/pass-and-play", "Classic");
  for (const player of ["Player 1", "Player 2"]) {
    await takeOver(page, player);
    await button(page, "Random fleet").click();
    await expect(drawnShips(page)).toHaveCount(5);
    await button(page, "Start battle").click();
  }
  await takeOver(page, "Player 1");
  await fire(page, "5,5");
  await expectHandOver(page, "Player 2");
  await takeOver(page, "Player 2");
  await resign(page);
  await expect(heading(page, "Player 1 wins")).toBeVisible();
});
