import { expect, test } from "./support/fixtures";
import {
  button,
  cells,
  choosePace,
  goTo,
  heading,
  link,
  loseBattle,
  playAsGuest,
  radio,
  startBattle,
  winBattle,
} from "./support/player";
import { editGame } from "./support/saved";

test("a lost battle leads through its lesson and a puzzle to an earned goal", async ({ page }) => {
  await playAsGuest(page);
  await choosePace(page, "Instant");
  await startBattle(page, "Captain");
  await loseBattle(page);
  await link(page, "Review").click();
  await expect(page.getByText("Why you lost")).toBeVisible();
  await expect(button(page, "Find the better shot").first()).toBeVisible();

  // No ship was hit, so this battle has no puzzle to link to.
  await expect(link(page, "Puzzles")).toHaveCount(0);
  await goTo(page, "Games");
  await link(page, "Puzzles").click();
  await cells(page, "Enemy surface", "unknown")
    .or(cells(page, "Enemy subsea", "unknown"))
    .first()
    .click();
  await expect(button(page, "Next puzzle")).toBeVisible();

  await goTo(page, "Games");
  await expect(radio(page, "Captain")).toHaveAccessibleName("Captain Won 0, lost 1");
  await radio(page, "Cadet").check();
  await button(page, "Quick battle").click();
  // With a ship at each depth, this fleet outlasts the three shots that a win can take.
  await editGame(page, ({ battle }) => {
    battle.first_fleet = "Carrier 2,2,1 horizontal; Submarine 7,5,0 horizontal";
  });
  await winBattle(page);
  await expect(page.getByText("Goal earned: Win a battle with no hint")).toBeVisible();
  await page.reload();
  await expect(heading(page, "You win")).toBeVisible();
  await expect(page.getByText("Goal earned")).toHaveCount(0);

  await goTo(page, "Progress");
  await expect(page.getByRole("listitem").filter({ hasText: "Earned" })).toHaveText(/Win a battle with no hint/);
});
