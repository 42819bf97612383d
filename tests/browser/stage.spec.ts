// A game's screen shows little at a time, and all else is one press away.

import type { Locator, Page } from "@playwright/test";
import { hideAndLink, sink, throwAndLink } from "./support/duels";
import { expect, test } from "./support/fixtures";
import {
  awaitReply,
  button,
  cell,
  choosePace,
  field,
  fire,
  grid,
  heading,
  link,
  logRows,
  openMenu,
  playAsGuest,
  playOutcomes,
  playRounds,
  radio,
  resign,
  sharedText,
  startGame,
  startRps,
  status,
  useTool,
  winBattle,
} from "./support/player";
import { tap } from "./support/presses";
import { editGame, hideFleetAt } from "./support/saved";
import { swapStorage } from "./support/storage";

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

const FLEET = "Carrier 5,2,1 horizontal; Submarine 8,7,0 horizontal";
/** Cadet needs more shots for this fleet than any test here fires. */
const battleWith = (page: Page, second_fleet: string) =>
  editGame(page, ({ battle }) => Object.assign(battle, { first_fleet: FLEET, second_fleet, nonce: "5".repeat(32) }));

const controlsIn = (part: Locator) =>
  part.locator("a, button, input, select, textarea, summary").filter({ visible: true });

test("a battle shows eight controls at most, even with a tip and a hint", async ({ page }) => {
  await page.goto("#/quick/battle");
  await expect(page.getByText("Each shot blasts")).toBeVisible();
  await expect(controlsIn(page.locator("#app"))).toHaveCount(7);
  await tap(button(page, "Hint"));
  await expect(controlsIn(page.locator("#app"))).toHaveCount(8);
});

test("no ending’s card has more than four controls, and each has one main button, in sight", async ({ page }) => {
  async function expectSmallCard(ending: string): Promise<void> {
    await expect(heading(page, ending)).toBeVisible();
    const card = page.locator(".ending");
    expect(await controlsIn(card).count(), ending).toBeLessThanOrEqual(4);
    await expect(card.locator(".primary")).toBeInViewport({ ratio: 0.99 });
  }
  await page.goto("#/quick/battle");
  await battleWith(page, FLEET);
  await winBattle(page);
  await expectSmallCard("You win");
  await button(page, "Play Captain").click();
  await expect(page.getByText("Captain", { exact: true })).toBeVisible();
  await fire(page, "1,1,1");
  await resign(page);
  await expectSmallCard("Computer wins");
  await startRps(page, "First to 3");
  await playOutcomes(page, "win", "win", "win");
  await expectSmallCard("You win");
  await page.goto("#/daily");
  await winBattle(page);
  await expectSmallCard("Fleet sunk");

  await page.goto("#/challenge/rps");
  const throws = await throwAndLink(page, "Mira", "Challenge link", "rrrrr");
  await page.goto("#/challenge");
  const challenge = await hideAndLink(page, "Mira", "Challenge link");
  const host = await swapStorage(page, {});
  await page.goto(throws);
  await playRounds(page, "Paper", "Paper", "Paper", "Paper", "Paper");
  await expectSmallCard("You win");
  await page.goto(challenge);
  await sink(page, 1);
  await expectSmallCard("Fleet sunk");
  await button(page, "Answer with my fleet").click();
  const reply = await hideAndLink(page, "Ana", "Reply link");
  await page.reload();
  await expectSmallCard("Fleet sunk");
  const friend = await swapStorage(page, host);
  await page.goto(reply);
  await sink(page, 0);
  await expectSmallCard("You win");
  const result = await sharedText(page, "Result link");
  await swapStorage(page, friend);
  await page.goto(result);
  await button(page, "Skip to the end").click();
  await expectSmallCard("Mira wins");
});

test("the typed position, the log and the tools are one press away", async ({ page }) => {
  await page.goto("#/daily");
  await expect(field(page, "Target")).toBeHidden();
  await tap(button(page, "Type a position"));
  await expect(field(page, "Target")).toBeFocused();
  await page.keyboard.type("1,1,1\n");
  await useTool(page, "Log");
  await expect(logRows(page)).toHaveCount(1);

  await page.keyboard.press("Escape");
  await expect(button(page, "Log")).toBeFocused();
  await button(page, "Read board").press("Enter");
  await expect(status(page)).toContainText("Afloat");
  await expect(button(page, "Read board")).toBeHidden();
  await expect(button(page, "Menu")).toBeFocused();
});

test("a press beside the open menu closes it and aims at nothing, and so does Tab", async ({ page }) => {
  await page.goto("#/daily");
  const box = await cell(page, "Enemy surface", 10, 1).boundingBox();
  await openMenu(page);
  await page.touchscreen.tap((box?.x ?? 0) + 5, (box?.y ?? 0) + 20);
  await expect(link(page, "History")).toBeHidden();
  await expect(field(page, "Target")).toHaveValue("");

  await openMenu(page);
  await button(page, "Leave").press("Tab");
  await expect(link(page, "History")).toBeHidden();
});

test("placing keeps its typed controls behind a button", async ({ page }) => {
  await playAsGuest(page);
  await startGame(page, "#/battleship");
  const typed = [field(page, "Position"), radio(page, "Vertical"), button(page, "Place ship")];
  await expect(button(page, "Turn")).toBeVisible();
  for (const control of typed) await expect(control).toBeHidden();
  await tap(button(page, "Type a position"));
  for (const control of typed) await expect(control).toBeVisible();
});

test("the tabs count what is left, and point below once the surface has no room for the Submarine", async ({
  page,
}) => {
  const tab = (name: string) => page.getByRole("tab", { name });
  await page.goto("#/daily");
  await hideFleetAt(page, "Carrier 1,1,1 horizontal; Submarine 9,1,0 horizontal");
  const aims = "2,2 2,5 2,8 5,2 5,5 5,8 8,2 8,5 8,8 10,2 10,5 10,8 2,10 5,10".split(" ").map((aim) => `${aim},1`);
  await fire(page, ...aims);
  await expect(tab("Surface")).toContainText("4 left");
  await expect(tab("Subsea")).toContainText("100 left");
  await fire(page, "8,10,1");
  await expect(tab("Subsea")).toHaveAccessibleName(/The Submarine can only be here/);
});

test("after a loss, a ship that survived at each depth is in sight", async ({ page }) => {
  await page.goto("#/quick/battle");
  await hideFleetAt(page, FLEET);
  await fire(page, "1,1,1");
  await resign(page);
  await expect(cell(page, "Enemy surface", 5, 2)).toHaveAccessibleName(/Carrier/);
  await expect(cell(page, "Enemy subsea", 8, 7)).toHaveAccessibleName(/Submarine/);
  for (const name of ["Enemy surface", "Enemy subsea"]) await expect(grid(page, name)).toBeInViewport({ ratio: 0.99 });
});

test("an ending is said at once, but is shown only when the last shot has landed", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await playAsGuest(page);
  await choosePace(page, "Instant");
  await page.goto("#/quick/battle");
  await battleWith(page, FLEET);
  await fire(page, "5,2,1", "5,5,1");
  await awaitReply(page);
  const before = await grid(page, "Enemy surface").boundingBox();

  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await fire(page, "8,8,0");
  await expect(status(page)).toContainText("You win");
  await expect(heading(page, "You win")).toBeFocused();
  await expect(page.locator(".ending")).toHaveCSS("opacity", "0");
  expect(await grid(page, "Enemy subsea").boundingBox()).toEqual(before);

  await page.clock.runFor(1500);
  await expect(page.locator(".ending")).toHaveCSS("opacity", "1");
  await expect(button(page, "Play Captain")).toBeInViewport({ ratio: 0.99 });
});

for (const [width, height] of [
  [320, 568],
  [390, 664],
  [844, 340],
]) {
  test(`at ${width}×${height} a battle needs no scrolling, and no message moves the board or Fire`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.goto("#/quick/battle");
    await battleWith(page, FLEET);
    const topOf = (part: Locator) => part.evaluate((it: HTMLElement) => it.offsetTop);
    const places = () => Promise.all([page.locator(".full"), button(page, "Fire")].map(topOf));
    await expect(button(page, "Fire")).toBeVisible();
    const first = await places();
    async function expectStill(words: string): Promise<void> {
      await expect(page.getByText(words).first()).toBeInViewport({ ratio: 0.99 });
      expect(await places(), words).toEqual(first);
      expect(await page.evaluate(() => document.documentElement.scrollHeight), words).toBe(height);
    }
    await tap(button(page, "Fire"));
    await expectStill("pick a cell");
    for (const column of [2, 2, 5, 5]) await tap(cell(page, "Enemy surface", 5, column));
    await awaitReply(page);
    await expectStill("sunk Carrier.");
    await tap(button(page, "Hint"));
    await expectStill("Hint: fire at");
    await useTool(page, "Read board");
    await expectStill("Afloat:");
  });
}
