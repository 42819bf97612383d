import { expect, test } from "./support/fixtures";
import {
  alert,
  awaitReply,
  button,
  cell,
  cells,
  expectRefusal,
  field,
  fire,
  heading,
  link,
  logRows,
  playAsGuest,
  resign,
  startBattle,
  status,
} from "./support/player";
import { editGame, hideFleetAt } from "./support/saved";

test.beforeEach(async ({ page }) => {
  await playAsGuest(page);
  await startBattle(page);
  await hideFleetAt(page, "Carrier 5,2,1 horizontal; Submarine 8,7,0 horizontal");
});

test("a blast strikes 3×3 cells at one depth, and each cell is named for its state", async ({ page }) => {
  await expect(cell(page, "Your surface", 2, 2)).toHaveAccessibleName("Row 2, column 2: Carrier");
  await expect(cells(page, "Your surface", "water")).toHaveCount(96);
  await expect(cells(page, "Your subsea", "Submarine")).toHaveCount(3);

  await cell(page, "Enemy surface", 4, 2).click();
  await expect(status(page)).toContainText("You fired at 4,2,1: hit at 5,2 and 5,3.");
  await expect(cell(page, "Enemy surface", 5, 3)).toHaveAccessibleName("Row 5, column 3: hit");
  await expect(cells(page, "Enemy surface", "miss")).toHaveCount(7);
  await expect(cells(page, "Enemy subsea", "unknown")).toHaveCount(100);

  await field(page, "Target").fill("(10, 1, 0)");
  await button(page, "Fire").click();
  await expect(status(page)).toContainText("You fired at 10,1,0: miss.");
  await expect(cells(page, "Enemy subsea", "miss")).toHaveCount(4);
});

test("sinking both ships wins at once, and the grids stay", async ({ page }) => {
  await fire(page, "8,8,0");
  await expect(status(page)).toContainText("sunk Submarine");
  await expect(cells(page, "Enemy subsea", "sunk Submarine")).toHaveCount(3);
  await fire(page, "5,3,1", "5,5,1");
  await expect(heading(page, "You win")).toBeVisible();
  await expect(cells(page, "Enemy surface", "sunk Carrier")).toHaveCount(4);
  await expect(page.getByRole("grid")).toHaveCount(4);
  await expect(logRows(page).first().getByRole("cell")).toHaveText(["5,5,1 sunk Carrier", ""]);
  await expect(link(page, "Review")).toBeVisible();
});

test("the computer’s shots are named on the player’s own boards", async ({ page }) => {
  await editGame(page, ({ battle }) => {
    battle.moves = "1,1,0 1,1,1 1,9,0 7,6,0";
  });
  await expect(status(page)).toContainText(/Cadet fired at 7,6,0: hit.*sunk Submarine/);
  await expect(cell(page, "Your surface", 2, 2)).toHaveAccessibleName("Row 2, column 2: Carrier hit");
  await expect(cells(page, "Your surface", "miss")).toHaveCount(3);
  await expect(cells(page, "Your subsea", "sunk Submarine")).toHaveCount(3);
});

test("a refused shot says why, and costs no turn and nothing typed", async ({ page }) => {
  await fire(page, "2,2,0");
  await awaitReply(page);
  for (const [typed, reason] of [
    ["", /Type a position/],
    ["3,3", /depth is missing/],
    ["3,12,1", /column must be a whole number from 1 to 10/],
    ["3,3,2", /depth must be 1 \(surface\) or 0/],
    ["1,1,0", /no new cell/],
  ] as const) {
    await field(page, "Target").fill(typed);
    await button(page, "Fire").click();
    await expectRefusal(page, "Target", reason);
    await expect(field(page, "Target")).toHaveValue(typed);
  }
  await cell(page, "Enemy subsea", 2, 2).click();
  await expect(alert(page)).toContainText("no new cell");
  await expect(logRows(page)).toHaveCount(1);
});

test("resigning asks first, and then shows the fleet", async ({ page }) => {
  await button(page, "Resign").click();
  await button(page, "Keep playing").click();
  await fire(page, "4,1,1");
  await expect(cells(page, "Enemy surface", "Carrier")).toHaveCount(0);
  await resign(page);
  await expect(heading(page, "Computer wins")).toBeVisible();
  await expect(cells(page, "Enemy surface", "Carrier")).toHaveCount(3);
  await expect(cells(page, "Enemy subsea", "Submarine")).toHaveCount(3);
});
