import { expect, test } from "./support/fixtures";
import {
  alert,
  button,
  heading,
  playAsGuest,
  playOutcomes,
  quitMatch,
  score,
  startRps,
  status,
} from "./support/player";

test.beforeEach(({ page }) => playAsGuest(page));

test("letters of either case play and quit, and Tally beats the favourite", async ({ page }) => {
  await startRps(page);
  await page.keyboard.type("pP");
  await expect(status(page)).toContainText("Computer played Scissors");
  await page.keyboard.type("rRrs");
  await expect(status(page)).toContainText("Computer played Paper");
  await page.keyboard.type("SQ");
  await expect(score(page, "Rock")).toHaveText("3");
  await expect(score(page, "Paper")).toHaveText("2");
  await expect(score(page, "Scissors")).toHaveText("2");
});

test("Space is no entry", async ({ page }) => {
  await startRps(page);
  await page.keyboard.press("Space");
  await expect(heading(page, "Round 1")).toBeVisible();
  await expect(alert(page)).toHaveCount(0);
});

test("an invalid entry is reported and costs no round", async ({ page }) => {
  await startRps(page);
  for (const key of ["ArrowDown", "Shift", "Alt+p", "Tab"]) await page.keyboard.press(key);
  await expect(alert(page)).toHaveCount(0);
  await page.keyboard.press("x");
  await expect(page.getByRole("region", { name: "Round 1" })).toHaveAccessibleDescription(/“x” is invalid/);
  await expect(alert(page)).toContainText("Press R for Rock");
  await page.keyboard.press("r");
  await expect(heading(page, "Round 2")).toBeVisible();
  await expect(alert(page)).toHaveCount(0);
});

test("a first-to match ends at its goal, and quitting one early is a loss", async ({ page }) => {
  await startRps(page, "First to 3");
  await playOutcomes(page, "win", "loss", "tie", "win", "win");
  await expect(heading(page, "You win")).toBeVisible();

  await button(page, "Rematch").click();
  await playOutcomes(page, "loss", "loss", "loss");
  await expect(heading(page, "Computer wins")).toBeVisible();

  await button(page, "Rematch").click();
  await playOutcomes(page, "win", "win");
  await quitMatch(page);
  await expect(page.getByText("so it counts as a loss")).toBeVisible();
});
