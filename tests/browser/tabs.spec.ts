// Two tabs of one browser.

import { expect, test } from "./support/fixtures";
import { guestBackup } from "./support/history";
import {
  alert,
  button,
  goTo,
  heading,
  logIn,
  logOut,
  MIRA,
  playAsGuest,
  playRounds,
  quitRps,
  register,
  score,
  startBattle,
  startRps,
  winBattle,
} from "./support/player";
import { countReads, importBackup } from "./support/storage";

test("a game finished in each of two tabs counts twice", async ({ page, context }) => {
  const other = await context.newPage();
  await playAsGuest(page);
  await startRps(page);
  await startBattle(other);
  await playRounds(page, "Rock");
  await winBattle(other);
  await quitRps(page);
  for (const tab of [page, other]) {
    await goTo(tab, "History");
    await expect(heading(tab, "2 finished games")).toBeVisible();
  }
});

test("a move in either tab shows in the other", async ({ page, context }) => {
  await playAsGuest(page);
  await startRps(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await playRounds(page, "Rock");
  await expect(heading(other, "Round 2")).toBeVisible();
  await playRounds(other, "Paper");
  await expect(heading(page, "Round 3")).toBeVisible();
  await quitRps(page);
  await expect(score(other, "Rock")).toHaveText("1");
  await expect(score(other, "Paper")).toHaveText("1");
});

test("a tab that missed the news catches up and overwrites nothing", async ({ page, context }) => {
  await playAsGuest(page);
  await startRps(page);
  const stale = await context.newPage();
  // This is what happens when the browser has frozen a tab in the background.
  await stale.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await stale.goto(page.url());
  await expect(heading(stale, "Round 1")).toBeVisible();

  await playRounds(page, "Rock", "Rock");
  await stale.waitForFunction(() => Object.values(localStorage).some((text) => text.includes('"rounds":"RR ')));
  await playRounds(stale, "Paper");
  await expect(alert(stale)).toContainText("moved on in another tab");
  await expect(heading(stale, "Round 3")).toBeVisible();
  await quitRps(stale);
  await expect(score(page, "Rock")).toHaveText("2");
  await expect(score(page, "Paper")).toHaveText("0");
});

test("tabs share the login, and the three tries", async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto("./");
  await register(page);
  await expect(button(other, "Log out")).toBeVisible();
  await logOut(page);
  await expect(heading(other, "Log in")).toBeVisible();

  for (const [tab, outcome] of [
    [page, "2 tries left"],
    [other, "1 try left"],
    [page, "is locked"],
  ] as const) {
    await logIn(tab, { ...MIRA, password: "wrong" });
    await expect(alert(tab)).toContainText(outcome);
  }
  await logIn(other);
  await expect(heading(other, "Account locked")).toBeVisible();
});

test("an import or a prune costs another tab a few reads of each game, not one for each write", async ({ page }) => {
  const [games, fewReads] = [1000, 20];
  await playAsGuest(page);
  await goTo(page, "Settings");
  const other = await page.context().newPage();
  await other.goto("#/history");
  await expect(heading(other, "No finished games yet")).toBeVisible();
  const reads = await countReads(other);

  await importBackup(page, guestBackup(games));
  await expect(heading(other, /^1,?000 finished games$/)).toBeVisible();
  expect(await reads()).toBeLessThan(games * fewReads);

  await button(page, "Delete older games").click();
  await button(page, "Yes, delete them").click();
  await expect(heading(other, "500 finished games")).toBeVisible();
  expect(await reads()).toBeLessThan(games * fewReads);
});
