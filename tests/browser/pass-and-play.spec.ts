import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import {
  button,
  cell,
  cells,
  dealBothFleets,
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

/** Neither the drawing nor any cell's name gives away a ship that has not been hit. */
async function expectTurnInTheOpen(page: Page, player: string, wrecks = 0): Promise<void> {
  await expect(page.getByText(`${player}’s turn`, { exact: true })).toBeVisible();
  await expect(drawnShips(page)).toHaveCount(wrecks);
  await expect(page.getByRole("gridcell", { name: /: (Carrier|Submarine)( hit)?$/, includeHidden: true })).toHaveCount(
    0,
  );
  await expect(button(page, /is ready$/)).toHaveCount(0);
}

const takeOver = (page: Page, player: string) => button(page, `${player} is ready`).click();

test.beforeEach(({ page }) => playAsGuest(page));

test("two people play to the end, with no press between turns and no ship afloat in the page", async ({ page }) => {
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

  await expectTurnInTheOpen(page, "Player 1");
  await expect(cells(page, "Enemy surface", "unknown")).toHaveCount(100);
  await cell(page, "Enemy surface", 9, 2).click();
  await expectTurnInTheOpen(page, "Player 2");

  for (const comeBack of [
    () => page.reload(),
    () => goTo(page, "Games").then(() => page.goBack()),
    () => page.goto("about:blank").then(() => page.goBack()),
  ]) {
    await comeBack();
    await expectTurnInTheOpen(page, "Player 2");
  }

  for (const [turn, position] of ["2,3,1", "1,1,0", "2,5,1", "9,9,0"].entries()) {
    await fire(page, position);
    await expectTurnInTheOpen(page, turn % 2 ? "Player 2" : "Player 1", turn < 2 ? 0 : 1);
  }
  await fire(page, "7,6,0");
  await expect(heading(page, "Player 2 wins")).toBeVisible();
  await link(page, "Review").click();
  await radio(page, "Player 2").check();
  await expect(status(page)).toContainText("Shot 1 of 3: 2,3,1 hit");
});

test("two people play Classic until one resigns, and the score runs on in the rematch", async ({ page }) => {
  await startGame(page, "#/pass-and-play", "Classic");
  for (const player of ["Player 1", "Player 2"]) {
    await takeOver(page, player);
    await button(page, "Random fleet").click();
    await expect(drawnShips(page)).toHaveCount(5);
    await button(page, "Start battle").click();
  }
  await fire(page, "5,5");
  await expectTurnInTheOpen(page, "Player 2");
  await resign(page);
  await expect(heading(page, "Player 1 wins")).toBeVisible();
  await button(page, "Rematch").click();
  await dealBothFleets(page);
  await expect(page.getByText("Player 1 1–0 Player 2")).toBeVisible();
});
