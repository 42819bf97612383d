import { expect, test } from "./support/fixtures";
import {
  button,
  cells,
  fire,
  goTo,
  heading,
  link,
  logRows,
  playAsGuest,
  radio,
  score,
  startBattle,
  status,
} from "./support/player";
import { editGame, hideFleetAt } from "./support/saved";

test.beforeEach("win a battle with a poor first shot, and open its review", async ({ page }) => {
  await playAsGuest(page);
  await startBattle(page);
  await hideFleetAt(page, "Carrier 5,2,1 horizontal; Submarine 8,7,0 horizontal");
  // With its replies given too, the computer cannot win first.
  await editGame(page, ({ battle }) => {
    battle.moves = "1,1,0 9,9,1 5,3,1 9,2,1 5,5,1 2,9,0";
  });
  await fire(page, "8,8,0");
  await link(page, "Review").click();
});

test("a review grades each shot, and steps by button, key or log, for either side", async ({ page }) => {
  await expect(status(page)).toContainText(/Shot 1 of 4: 1,1,0 miss\..*It cost about \d.*the best was \d/);
  await button(page, "Next").click();
  await expect(status(page)).toContainText("Shot 2 of 4");
  await page.keyboard.press("ArrowRight");
  await expect(status(page)).toContainText("Shot 3 of 4");
  await expect(cells(page, "Enemy surface", "hit")).toHaveCount(3);
  await button(page, /^4\. 8,8,0/).click();
  await page.keyboard.press("ArrowLeft");
  await button(page, "Previous").click();
  await page.reload();
  await expect(status(page)).toContainText("Shot 2 of 4");

  await expect(page.getByRole("definition").first()).toHaveText(/^\d\d?%$/);
  await expect(score(page, "Shots fired")).toHaveText("4");
  await expect(page.getByRole("img", { name: /Shots still needed/ })).toBeVisible();
  await expect(heading(page, "How well the fleet was hidden")).toBeVisible();

  await radio(page, "Cadet").check();
  await expect(status(page)).toContainText("Shot 1 of 3: 9,9,1 miss");
});

test("trying again starts from that shot, and counts in no history", async ({ page }) => {
  await button(page, /^3\. 5,5,1/).click();
  await button(page, "Try again from here").first().click();
  await expect(logRows(page)).toHaveCount(2);
  await expect(cells(page, "Enemy surface", "hit")).toHaveCount(3);
  await fire(page, "8,8,0", "5,6,1");
  await expect(heading(page, "Fleet sunk")).toBeVisible();

  await goTo(page, "History");
  await expect(heading(page, "1 finished game")).toBeVisible();
});
