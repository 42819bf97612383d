// Whatever costs a game or wipes something asks first, and a button starts what it names.

import { expect, test } from "./support/fixtures";
import {
  button,
  fire,
  goTo,
  heading,
  link,
  playAsGuest,
  playOutcomes,
  playRounds,
  quitMatch,
  radio,
  resign,
  score,
  startBattle,
} from "./support/player";

test("Quit or Q in a match asks first, and the ending says that you quit", async ({ page }) => {
  const question = page.getByRole("dialog", { name: "Quit this match?" });
  await page.goto("#/quick/match");
  await playOutcomes(page, "win", "win", "win");
  await page.keyboard.type("qq");
  await expect(question).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(question).toHaveCount(0);
  await playOutcomes(page, "tie");

  await page.keyboard.press("Q");
  await button(question, "Keep playing").click();
  await expect(heading(page, "Round 5")).toBeVisible();
  await quitMatch(page);
  await expect(heading(page, "You quit")).toBeFocused();
  await expect(heading(page, "Computer wins")).toHaveCount(0);
  await expect(score(page, "Your wins")).toHaveText("3");
});

test("a quick game against another opponent offers the unfinished one or a new one", async ({ page }) => {
  await playAsGuest(page);
  await button(page, "Quick match").click();
  await playRounds(page, "Rock");
  await goTo(page, "Games");
  await radio(page, "Dice").check();
  await button(page, "Quick match").click();
  await expect(page.getByText("A new game ends the old one, and you lose it.")).toBeVisible();
  await button(page, "Resume").click();
  await expect(heading(page, "Round 2")).toBeVisible();
  await page.goBack();
  await button(page, "Quick match").click();
  await button(page, "New game").click();
  await expect(heading(page, "Round 1")).toBeVisible();
  await expect(page.getByText("Against Dice")).toBeAttached();
});

test("the Battleship+ card starts Battleship+ after a game of Classic", async ({ page }) => {
  await playAsGuest(page);
  await startBattle(page, "Classic");
  await fire(page, "5,5");
  await goTo(page, "Games");
  await expect(page.getByText("Classic in progress")).toBeVisible();
  await link(page, /^Battleship\+/).click();
  await resign(page);
  await goTo(page, "Games");
  await button(page, "Quick battle").click();
  await expect(heading(page, "Battleship+")).toBeVisible();
});

test("making Admiral forget asks first, and Settings says whose its switches are", async ({ page }) => {
  const memory = page.getByText("Admiral remembers 1 fleet of yours.");
  await playAsGuest(page);
  await startBattle(page);
  await resign(page);
  await goTo(page, "Settings");
  await expect(page.getByText("for everyone who uses this browser")).toBeVisible();
  await button(page, "Make Admiral forget").click();
  await button(page, "Keep it").click();
  await expect(memory).toBeVisible();
  await button(page, "Make Admiral forget").click();
  await button(page, "Yes, forget").click();
  await expect(memory).toHaveCount(0);
});
