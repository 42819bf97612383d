import { expect, test } from "./support/fixtures";
import { button, heading, link, playAsGuest, startRps } from "./support/player";

test("the review names a habit once there are enough rounds to show it", async ({ page }) => {
  await playAsGuest(page);
  await startRps(page, "Dice");
  await page.keyboard.type("rrq");
  await link(page, "Review").click();
  await expect(heading(page, "Too few rounds to tell")).toBeVisible();

  await link(page, "Back to the score").click();
  await button(page, "Rematch").click();
  await expect(page.getByRole("region", { name: "Round 1" })).toBeFocused();
  await page.keyboard.type(`${"rps".repeat(10)}q`);
  await link(page, "Review").click();
  await expect(heading(page, "You cycle Rock, Paper, Scissors")).toBeVisible();
  await expect(page.getByText("How to fix it").first()).toBeVisible();
  await expect(page.getByRole("img", { name: "29, where random play would give 10" })).toBeVisible();
  await expect(page.getByRole("img", { name: /^Your lead after each round/ })).toBeVisible();
});

test("on a phone the lesson and its picture come first, and lead to another game", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await playAsGuest(page);
  await startRps(page, "Mind Reader");
  await page.keyboard.type(`${"rrppss".repeat(10)}q`);
  await link(page, "Review").click();
  const loop = "Rock, Rock, Paper, Paper, Scissors, Scissors";
  await expect(heading(page, `You keep repeating ${loop}`)).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("img", { name: loop })).toBeInViewport({ ratio: 1 });
  await link(page, "Play again").click();
  await expect(button(page, "Start game")).toBeVisible();
});

test("a short game's habit is a guess, and the next game is judged without it", async ({ page }) => {
  await playAsGuest(page);
  await startRps(page, "Dice");
  await page.keyboard.type(`${"rps".repeat(4)}q`);
  await link(page, "Review").click();
  await expect(heading(page, "You cycle Rock, Paper, Scissors")).toBeVisible();
  await expect(page.getByText("With only 12 rounds to go by, this is a guess.")).toBeVisible();

  await startRps(page, "Dice");
  await page.keyboard.type("rpsrrpsspq");
  await link(page, "Review").click();
  await expect(heading(page, "Too few rounds to tell")).toBeVisible();
});
