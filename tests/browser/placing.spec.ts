import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import {
  alert,
  button,
  cell,
  cells,
  expectRefusal,
  field,
  placeShip,
  playAsGuest,
  radio,
  startGame,
  status,
} from "./support/player";

/** Where a ship lies, as `row,column` for each of its cells. */
async function berth(page: Page, gridName: string, ship: string): Promise<string[]> {
  const names = await cells(page, gridName, ship).evaluateAll((all) => all.map((each) => each.ariaLabel));
  return names.map((name) => String(name?.match(/\d+/g)));
}

test.beforeEach(async ({ page }) => {
  await playAsGuest(page);
  await startGame(page, "#/battleship");
});

for (const { ship, length, waters } of [
  { ship: "Carrier", length: 4, waters: "Your surface" },
  { ship: "Submarine", length: 3, waters: "Your subsea" },
]) {
  test(`the ${ship} slides inside every edge and corner, and turns there`, async ({ page }) => {
    const inside = (line: number) => Math.min(line, 11 - length);
    const run = (at: (step: number) => number[]) => Array.from({ length }, (_, step) => String(at(step)));
    for (const [row, column] of [1, 5, 10].flatMap((row) => [1, 5, 10].map((column) => [row, column]))) {
      await radio(page, ship).check();
      await radio(page, "Horizontal").check();
      await cell(page, waters, row, column).click();
      await expect.poll(() => berth(page, waters, ship)).toEqual(run((step) => [row, inside(column) + step]));

      await radio(page, ship).check();
      await page.keyboard.press("r");
      await expect.poll(() => berth(page, waters, ship)).toEqual(run((step) => [inside(row) + step, inside(column)]));

      await cell(page, waters, inside(row), inside(column)).click();
      await expect(status(page)).toContainText("Picked up");
    }
  });
}

test("a typed position that is illegal is refused with its reason", async ({ page }) => {
  for (const [position, reason] of [
    ["1,8,1", /run off the board/],
    ["1,1,0", /cannot dive/],
    ["11,1,1", /row must be a whole number from 1 to 10/],
  ] as const) {
    await placeShip(page, position);
    await expectRefusal(page, "Position", reason);
    await expect(field(page, "Position")).toHaveValue(position);
  }
  await placeShip(page, "10,7,1");
  await button(page, "Start battle").click();
  await expect(alert(page)).toContainText("Place the Submarine first");

  await expect(radio(page, "Submarine")).toBeChecked();
  await radio(page, "Vertical").check();
  await placeShip(page, "8,10,1");
  await expectRefusal(page, "Position", /would overlap the Carrier/);
  await placeShip(page, "8,10,0");
  await page.reload();
  await button(page, "Start battle").click();
  await expect.poll(() => berth(page, "Your surface", "Carrier")).toEqual(["10,7", "10,8", "10,9", "10,10"]);
  await expect.poll(() => berth(page, "Your subsea", "Submarine")).toEqual(["8,10", "9,10", "10,10"]);
});

test("a ship does not turn onto another", async ({ page }) => {
  await placeShip(page, "3,1,1");
  await placeShip(page, "1,1,1");
  await button(page, "Turn").click();
  await expect(alert(page)).toContainText("would overlap the Carrier");
  await expect.poll(() => berth(page, "Your surface", "Submarine")).toEqual(["1,1", "1,2", "1,3"]);
});
