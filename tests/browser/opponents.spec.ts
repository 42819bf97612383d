import { expect, test } from "./support/fixtures";
import {
  button,
  cells,
  choosePace,
  goTo,
  heading,
  link,
  logRows,
  loseBattle,
  placeShip,
  playAsGuest,
  playOutcomes,
  quitRps,
  startBattle,
  startGame,
  startRps,
  status,
  winBattle,
} from "./support/player";
import type { Position } from "./support/ships";
import { SEA, strikes } from "./support/ships";

test.beforeEach(({ page }) => playAsGuest(page));

for (const opponent of ["Dice", "Mind Reader"]) {
  test(`${opponent} plays a match to its end`, async ({ page }) => {
    await startRps(page, opponent, "First to 3");
    await expect(page.getByText(`against ${opponent}`)).toBeVisible();
    await playOutcomes(page, "loss", "win", "win", "win");
    await expect(heading(page, "You win")).toBeVisible();
  });
}

test("Mind Reader says what it goes by, remembers the game, and can be made to forget", async ({ page }) => {
  await startRps(page, "Mind Reader");
  await page.keyboard.type("r".repeat(30));
  await expect(heading(page, "Round 31")).toBeVisible();
  await expect(status(page)).toContainText(/It expected Rock: it saw you/);
  await quitRps(page);

  await link(page, "New game").click();
  await expect(page.getByText("Mind Reader remembers 1 game")).toBeVisible();
  await button(page, "Make Mind Reader forget").click();
  await button(page, "Yes, forget").click();
  await expect(status(page)).toContainText("has forgotten");
  await page.reload();
  await expect(button(page, "Start game")).toBeVisible();
  await expect(page.getByText("Mind Reader remembers")).toHaveCount(0);
});

for (const opponent of ["Captain", "Admiral"]) {
  test(`${opponent} sinks two touching ships and wastes no shot`, async ({ page }) => {
    await choosePace(page, "Instant");
    await startGame(page, "#/battleship", opponent);
    await placeShip(page, "4,4,1");
    await placeShip(page, "5,4,1");
    await button(page, "Start battle").click();
    await expect(cells(page, "Enemy surface", "unknown")).toHaveCount(100);
    await loseBattle(page);
    await expect(status(page)).toContainText(`${opponent} fired`);
    await expect(cells(page, "Your surface", "sunk (Carrier|Submarine)")).toHaveCount(7);
    await expect(cells(page, "Enemy surface", "Carrier").first()).toBeVisible();

    const replies = await logRows(page).getByRole("cell").allInnerTexts();
    let unstruck = SEA;
    for (const reply of replies.filter((_, place) => place % 2 === 1).reverse()) {
      const aim = reply.split(" ")[0].split(",").map(Number) as Position;
      const left = unstruck.filter((position) => !strikes(aim, position));
      expect(left.length, reply).toBeLessThan(unstruck.length);
      unstruck = left;
    }
    expect(unstruck.length).toBeLessThan(SEA.length);
  });
}

for (const opponent of ["Cadet", "Captain", "Admiral"]) {
  test(`${opponent} plays Classic to its end`, async ({ page }) => {
    await startBattle(page, opponent, "Classic");
    await expect(page.getByRole("grid")).toHaveCount(2);
    await winBattle(page);
    await expect(cells(page, "Enemy surface", "sunk \\w+")).toHaveCount(17);
    await expect(page.getByRole("columnheader", { name: opponent })).toBeVisible();
    await expect(cells(page, "Your surface", "(miss|\\w+ hit|sunk \\w+)")).toHaveCount(16);
  });
}

test("Admiral remembers a fleet, and can be made to forget", async ({ page }) => {
  await startBattle(page, "Admiral");
  await winBattle(page);
  await goTo(page, "Settings");
  await expect(page.getByText("Admiral remembers 1 fleet")).toBeVisible();
  await button(page, "Make Admiral forget").click();
  await button(page, "Yes, forget").click();
  await expect(status(page)).toContainText("has forgotten");
  await page.reload();
  await expect(heading(page, "Settings")).toBeVisible();
  await expect(page.getByText("Admiral remembers")).toHaveCount(0);
});
