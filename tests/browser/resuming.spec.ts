import { expect, test } from "./support/fixtures";
import {
  awaitReply,
  button,
  fire,
  goTo,
  heading,
  link,
  logRows,
  playAsGuest,
  playOutcomes,
  playRounds,
  quitMatch,
  score,
  startBattle,
  startRps,
  status,
} from "./support/player";
import { editGame } from "./support/saved";

test.beforeEach(({ page }) => playAsGuest(page));

test("a reload just after a reveal changes nothing", async ({ page }) => {
  await startRps(page, "Dice", "First to 3");
  await playOutcomes(page, "win");
  const before = await page.getByRole("main").ariaSnapshot();
  await page.reload();
  await expect(heading(page, "Round 2")).toBeVisible();
  expect(await page.getByRole("main").ariaSnapshot()).toBe(before);
  await quitMatch(page);
  await page.reload();
  await expect(score(page, "Your wins")).toHaveText("1");
  await goTo(page, "History");
  await expect(page.getByRole("row", { name: "Dice 0 1 0" })).toBeVisible();
});

test("a reload between a shot and the reply keeps the shot, and brings the same reply", async ({ page }) => {
  await page.clock.install({ time: "2030-01-01T12:00:00Z" });
  await startBattle(page);
  await page.clock.pauseAt("2030-01-01T13:00:00Z");
  await fire(page, "5,5,1");
  await page.reload();
  await expect(button(page, "Fire")).toBeDisabled();
  await page.clock.resume();
  await awaitReply(page);
  const told = await status(page).innerText();

  await editGame(page, ({ battle }) => {
    battle.moves = "5,5,1";
  });
  await expect(status(page)).toHaveText(told);
  await expect(logRows(page)).toHaveCount(1);
});

test("Back, Forward and the game’s link return to an unfinished game", async ({ page }) => {
  await link(page, /^Rock Paper Scissors/).click();
  await button(page, "Start game").click();
  await playRounds(page, "Rock");
  await page.goBack();
  await expect(link(page, /^Rock Paper Scissors/)).toContainText("In progress");
  await page.goForward();
  await expect(heading(page, "Round 2")).toBeVisible();
  await goTo(page, "Games");
  await link(page, /^Rock Paper Scissors/).click();
  await expect(heading(page, "Round 2")).toBeVisible();
  await page.goBack();
  await expect(heading(page, "Choose a game")).toBeVisible();
});

test("a new game in the middle of one asks first", async ({ page }) => {
  await startRps(page);
  await playRounds(page, "Rock");
  await button(page, "New game").click();
  await button(page, "Keep playing").click();
  await expect(heading(page, "Round 2")).toBeVisible();
  await button(page, "New game").click();
  await button(page, "Yes, start again").click();
  await expect(button(page, "Start game")).toBeVisible();

  await startBattle(page);
  await fire(page, "5,5,1");
  await button(page, "New game").click();
  await expect(page.getByRole("dialog")).toContainText("counts as a loss");
  await button(page, "Yes, start again").click();
  await expect(button(page, "Start game")).toBeVisible();
  await goTo(page, "History");
  await expect(page.getByRole("row", { name: "Cadet 0 1 0" })).toBeVisible();
});
