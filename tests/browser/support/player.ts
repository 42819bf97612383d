// What a player does, by role and name.

import type { Locator, Page } from "@playwright/test";
import { expect } from "./fixtures";
import { hiddenFleet, sealedWeapon } from "./saved";
import { shotsToSink, shotsToSpare } from "./ships";

export const MIRA = { name: "mira", birthDate: "1990-04-23", password: "Harbour#42" };
export type Person = typeof MIRA;
export type Weapon = "Rock" | "Paper" | "Scissors";

/** A string must be the whole name. */
type Name = string | RegExp;

export const button = (page: Page | Locator, name: Name) => page.getByRole("button", { name, exact: true });
export const link = (page: Page | Locator, name: Name) => page.getByRole("link", { name, exact: true });
export const heading = (page: Page | Locator, name: Name) => page.getByRole("heading", { name, exact: true });
export const field = (page: Page | Locator, name: string) => page.getByLabel(name, { exact: true });
export const radio = (page: Page, start: string) => page.getByRole("radio", { name: new RegExp(`^${start}`) });
export const grid = (page: Page, name: string) => page.getByRole("grid", { name, exact: true });
export const status = (page: Page) => page.getByRole("status");
export const alert = (page: Page) => page.getByRole("alert");

export function cell(page: Page, gridName: string, row: number, column: number): Locator {
  return grid(page, gridName).getByRole("gridcell", { name: `Row ${row}, column ${column}:` });
}

/** Finds the cells that are in this state, such as "sunk Carrier". */
export function cells(page: Page, gridName: string, state: string): Locator {
  return grid(page, gridName).getByRole("gridcell", { name: new RegExp(`: ${state}$`) });
}

/** The log has one row for each of the player's shots, the latest first, with the reply beside it. */
export function logRows(page: Page): Locator {
  const rows = page.getByRole("group", { name: "Shots so far" }).getByRole("row");
  return rows.filter({ has: page.getByRole("rowheader") });
}

/** The refusal must be in an alert, and be tied to its field. */
export async function expectRefusal(page: Page, name: string, message: RegExp): Promise<void> {
  await expect(alert(page)).toHaveText(message);
  await expect(field(page, name)).toHaveAccessibleDescription(message);
}

/** Finds the count beside a row header of the score table. */
export function score(page: Page, name: string): Locator {
  const header = page.getByRole("rowheader", { name, exact: true });
  return page.getByRole("row").filter({ has: header }).getByRole("cell");
}

/** Opens the menu in which a phone keeps the header’s links and a game’s tools, unless it is open or there is none. */
export async function openMenu(page: Page): Promise<void> {
  const closed = page.getByRole("button", { name: "Menu", expanded: false });
  // The last press may have been in this corner too.
  await expect(async () => {
    if (await closed.isVisible()) await closed.click();
    await expect(closed).toBeHidden({ timeout: 600 });
  }).toPass({ timeout: 20_000 });
}

/** Presses a button of a game’s tool bar, wherever that is. */
export async function useTool(page: Page, name: Name): Promise<void> {
  await expect(page.locator(".tool-bar")).toBeAttached();
  await openMenu(page);
  await button(page, name).click();
}

/** Finds the field for a position, which a touch screen keeps behind a button. */
export async function positionField(page: Page, name: "Target" | "Position"): Promise<Locator> {
  await expect(field(page, name)).toBeAttached();
  await expect(async () => {
    if (await button(page, "Type a position").isVisible()) await button(page, "Type a position").click();
    await expect(field(page, name)).toBeVisible({ timeout: 600 });
  }).toPass({ timeout: 20_000 });
  return field(page, name);
}

/** Finds the field with a link or a result, which an ending keeps behind a button. */
export async function sharedField(page: Page, name: string): Promise<Locator> {
  await expect(async () => {
    if (await button(page, "Show the link").isVisible()) await button(page, "Show the link").click();
    await expect(field(page, name)).toBeVisible({ timeout: 600 });
  }).toPass({ timeout: 20_000 });
  return field(page, name);
}

export const sharedText = async (page: Page, name: string) => (await sharedField(page, name)).inputValue();

/** Follows a link of the header, which a phone folds into a menu. */
export async function goTo(
  page: Page,
  place: "Games" | "Friends" | "History" | "Progress" | "Settings",
): Promise<void> {
  await openMenu(page);
  await link(page.getByRole("navigation"), place).click();
  await expect(heading(page, place === "Games" ? "Choose a game" : place)).toBeVisible();
}

export async function playAsGuest(page: Page): Promise<void> {
  await page.goto("./");
  await button(page, "Play as guest").click();
  await expect(heading(page, "Choose a game")).toBeVisible();
}

/** Registers, and ends on the games screen, logged in. */
export async function register(page: Page, person: Person = MIRA): Promise<void> {
  await page.goto("#/register");
  await submitRegistration(page, person);
  await expect(heading(page, "Choose a game")).toBeVisible();
}

export async function submitRegistration(page: Page, { name, birthDate, password }: Person): Promise<void> {
  await field(page, "Date of birth").fill(birthDate);
  await field(page, "User name").fill(name);
  await field(page, "Password").fill(password);
  await button(page, "Create account").click();
}

/** Submits the login form, and leaves the outcome to the caller. */
export async function logIn(page: Page, { name, password }: Omit<Person, "birthDate"> = MIRA): Promise<void> {
  await field(page, "User name").fill(name);
  await field(page, "Password").fill(password);
  await button(page, "Log in").click();
}

export async function logOut(page: Page): Promise<void> {
  await button(page, "Log out").click();
  await expect(heading(page, "Log in")).toBeVisible();
}

/** Picks the radios that start with `choices`, such as "Admiral" and "Classic", and starts. */
export async function startGame(page: Page, address: string, ...choices: string[]): Promise<void> {
  await page.goto(address);
  for (const choice of choices) await radio(page, choice).check();
  await button(page, "Start game").click();
}

export async function startRps(page: Page, ...choices: string[]): Promise<void> {
  await startGame(page, "#/rps", ...choices);
  await expect(page.getByRole("region", { name: "Round 1" })).toBeFocused();
}

const ROUND = /^Round \d+$/;

export async function playRounds(page: Page, ...weapons: Weapon[]): Promise<void> {
  for (const weapon of weapons) {
    const round = await heading(page, ROUND).innerText();
    await button(page, new RegExp(`^${weapon}`)).click();
    await expect(heading(page, round)).toHaveCount(0);
  }
}

const BEATS = { Rock: "Scissors", Paper: "Rock", Scissors: "Paper" } as const;

/** Plays rounds with these outcomes, by reading the sealed weapon from storage. Returns the weapons played. */
export async function playOutcomes(page: Page, ...outcomes: ("win" | "loss" | "tie")[]): Promise<Weapon[]> {
  const played: Weapon[] = [];
  for (const outcome of outcomes) {
    await expect(heading(page, ROUND)).toBeVisible();
    const sealed = await sealedWeapon(page);
    const weapon = { tie: sealed, loss: BEATS[sealed], win: BEATS[BEATS[sealed]] }[outcome];
    await playRounds(page, weapon);
    await expect(status(page)).toContainText(`Computer played ${sealed}`);
    played.push(weapon);
  }
  return played;
}

export async function quitRps(page: Page): Promise<void> {
  await useTool(page, /^Quit/);
  await expect(score(page, "Ties")).toBeVisible();
}

/** Quits a match or a duel, which asks first. */
export async function quitMatch(page: Page): Promise<void> {
  await useTool(page, /^Quit/);
  await button(page, "Yes, quit").click();
  await expect(heading(page, "You quit")).toBeVisible();
}

export async function placeShip(page: Page, position: string): Promise<void> {
  await (await positionField(page, "Position")).fill(position);
  await button(page, "Place ship").click();
}

/** This fleet has a ship at each depth and takes three shots to sink, so whoever fires first and aims well wins. */
export async function placeFleet(page: Page): Promise<void> {
  await placeShip(page, "2,2,1");
  await expect(status(page)).toContainText("Carrier placed");
  await placeShip(page, "7,5,0");
  await expect(status(page)).toContainText("Submarine placed");
}

/** Takes both players of pass and play through placing. */
export async function dealBothFleets(page: Page): Promise<void> {
  for (const player of ["Player 1", "Player 2"]) {
    for (const name of [`${player} is ready`, "Random fleet", "Start battle"]) await button(page, name).click();
  }
}

export async function startBattle(page: Page, ...choices: string[]): Promise<void> {
  await startGame(page, "#/battleship", ...choices);
  if (choices.includes("Classic")) await button(page, "Random fleet").click();
  else await placeFleet(page);
  await button(page, "Start battle").click();
  await expect(button(page, "Fire")).toBeVisible();
}

/** Playwright skips soft hyphens when it matches a string, but not a pattern. The pseudo-locale is full of them. */
async function expectTold(page: Page, pattern: RegExp): Promise<void> {
  const told = async () => (await status(page).textContent())?.replaceAll("\u00ad", "");
  await expect.poll(told, { intervals: [10, 50] }).toMatch(pattern);
}

/** Fires without waiting for the computer's reply: the next move brings it on at once. */
export async function fire(page: Page, ...positions: string[]): Promise<void> {
  for (const position of positions) {
    await (await positionField(page, "Target")).fill(position);
    await page.keyboard.press("Enter");
    await expectTold(page, new RegExp(`(You|Player \\d) fired at ${position}:`));
  }
}

export async function awaitReply(page: Page): Promise<void> {
  await expectTold(page, /You fired at .* fired at /);
}

/** Wins a battle or a hunt in which no shot has been fired, by reading the fleet from storage. */
export async function winBattle(page: Page): Promise<void> {
  await expect(button(page, "Fire")).toBeVisible();
  await fire(page, ...shotsToSink(await hiddenFleet(page)));
  await expect(heading(page, "You win").or(heading(page, "Fleet sunk"))).toBeVisible();
}

export async function choosePace(page: Page, pace: "Instant" | "Brisk" | "Relaxed"): Promise<void> {
  await page.goto("#/settings");
  await radio(page, pace).check();
}

/** Spares the enemy fleet until the computer wins. It is quickest at the instant pace. */
export async function loseBattle(page: Page): Promise<void> {
  await expect(button(page, "Fire")).toBeVisible();
  for (const position of shotsToSpare(await hiddenFleet(page))) {
    await fire(page, position);
    await awaitReply(page);
    if (await heading(page, "Computer wins").isVisible()) return;
  }
  throw new Error("The computer has not won, and there is no water left to fire at");
}

export async function resign(page: Page): Promise<void> {
  await useTool(page, "Resign");
  await button(page, "Yes, resign").click();
  await expect(link(page, "Review")).toBeVisible();
}
