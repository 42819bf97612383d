import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import {
  alert,
  button,
  goTo,
  heading,
  link,
  logOut,
  MIRA,
  playRounds,
  quitRps,
  register,
  submitRegistration,
} from "./support/player";

const offer = (page: Page) => page.getByRole("checkbox", { name: "Keep the 1 game played here as a guest" });

test.beforeEach("a guest reaches a game in three clicks, plays it, and goes to register", async ({ page }) => {
  await page.goto("./");
  await button(page, "Play as guest").click();
  await link(page, /^Rock Paper Scissors/).click();
  await button(page, "Start game").click();
  await playRounds(page, "Rock");
  await quitRps(page);
  await expect(button(page, "Log out")).toHaveCount(0);
  await expect(link(page, "Log in")).toBeVisible();
  await link(page, "Create account").click();
});

test("a guest who registers keeps the games, and another account does not see them", async ({ page }) => {
  await expect(offer(page)).toBeChecked();
  await submitRegistration(page, MIRA);
  await expect(button(page, "Log out")).toBeVisible();
  await goTo(page, "History");
  await link(page, "Review").click();
  await expect(heading(page, "Review")).toBeVisible();
  const review = page.url();

  await logOut(page);
  await register(page, { ...MIRA, name: "noor" });
  await page.goto(review);
  await expect(alert(page)).toContainText("That game is not here");
  await goTo(page, "History");
  await expect(heading(page, "No finished games yet")).toBeVisible();
});

test("games that are not kept stay the guest’s", async ({ page }) => {
  await offer(page).uncheck();
  await submitRegistration(page, MIRA);
  await expect(button(page, "Log out")).toBeVisible();
  await goTo(page, "History");
  await expect(heading(page, "No finished games yet")).toBeVisible();

  await logOut(page);
  await button(page, "Play as guest").click();
  await goTo(page, "History");
  await expect(heading(page, "1 finished game")).toBeVisible();
});
