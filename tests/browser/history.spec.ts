import { expect, test } from "./support/fixtures";
import {
  goTo,
  heading,
  link,
  playAsGuest,
  playOutcomes,
  quitMatch,
  startBattle,
  startRps,
  winBattle,
} from "./support/player";

test("the history lists each game with its result and review, and the record", async ({ page }) => {
  await playAsGuest(page);
  await goTo(page, "History");
  await expect(heading(page, "No finished games yet")).toBeVisible();
  await expect(link(page, "Choose a game")).toBeVisible();

  await startRps(page, "First to 3");
  await playOutcomes(page, "loss");
  await quitMatch(page);
  await startBattle(page, "Captain");
  await winBattle(page);
  await startRps(page, "Dice");
  await goTo(page, "History");

  const finished = page.getByRole("row").filter({ has: link(page, "Review") });
  await expect(finished).toHaveText([/^Battleship\+Captain.*Won \d shots/, /^Rock Paper ScissorsTally.*Lost 0–1/]);
  await expect(page.getByRole("row", { name: "Captain 1 0 0" })).toBeVisible();
  await expect(page.getByRole("row", { name: "Tally 0 1 0" })).toBeVisible();

  await link(finished.first(), "Review").click();
  await expect(page.getByRole("definition").first()).toHaveText(/^\d+%$/);
  await page.goBack();
  await link(page, "Resume").click();
  await expect(heading(page, "Round 1")).toBeVisible();
});
