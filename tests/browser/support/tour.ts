// Walks through every screen and dialog. A new screen gets a stop here, and so is checked like the rest.

import type { Page } from "@playwright/test";
import { hideAndLink, sink, throwAndLink } from "./duels";
import { expect } from "./fixtures";
import { storeGames } from "./history";
import {
  alert,
  awaitReply,
  button,
  fire,
  goTo,
  heading,
  link,
  logIn,
  logOut,
  MIRA,
  openMenu,
  placeFleet,
  playAsGuest,
  playOutcomes,
  playRounds,
  quitRps,
  resign,
  sharedText,
  startBattle,
  startRps,
  submitRegistration,
  useTool,
  winBattle,
} from "./player";
import { giveStars, hiddenFleet, hideFleetAt } from "./saved";
import { shotsToSink } from "./ships";
import { swapStorage } from "./storage";

export const LONG_NAME = "W".repeat(32);

export interface Inspector {
  /** Inspects a screen that a reload brings back. It is known by one of its headings. */
  screen(title: string): Promise<void>;
  /** Inspects something that a reload clears, such as a dialog or a refusal. */
  moment(name: string, details?: MomentDetails): Promise<void>;
}

export interface MomentDetails {
  /** A wide screen does not have this. */
  isForPhones?: boolean;
  /** The button with this message shows it again, after a change of language has hidden it. */
  shownBy?: string;
}

async function dialogs(page: Page, inspect: Inspector, ...openers: (string | RegExp)[]): Promise<void> {
  for (const opener of openers) {
    // A phone keeps a game’s tools in its menu.
    await expect(page.getByRole("button", { name: opener, exact: true, includeHidden: true })).toBeAttached();
    if (await button(page, opener).isHidden()) await openMenu(page);
    await button(page, opener).click();
    await expect(page.getByRole("dialog").getByRole("heading").first()).toBeInViewport();
    await inspect.moment(`the dialog of ${opener}`);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
  if (await page.getByRole("button", { name: "Menu", expanded: true }).isVisible()) await page.keyboard.press("Escape");
}

async function accounts(page: Page, inspect: Inspector): Promise<void> {
  await page.goto("./");
  await inspect.screen("Log in");
  await link(page, "Forgot your password?").click();
  await inspect.screen("Reset your password");
  await page.goto("#/register");
  await inspect.screen("Create an account");
  await submitRegistration(page, { ...MIRA, password: "harbour" });
  await inspect.moment("a refused password");

  const person = { ...MIRA, name: LONG_NAME };
  await submitRegistration(page, person);
  await expect(button(page, "I have saved it")).toBeVisible();
  await inspect.moment("the recovery code");
  await inspect.screen("Choose a game");
  await dialogs(page, inspect, "Paste a code");
  await goTo(page, "Progress");
  await inspect.screen("Personal bests");
  await goTo(page, "History");
  await inspect.screen("No finished games yet");
  for (const owner of ["guest", "0123456789abcdef"]) await storeGames(page, owner, 1);
  await goTo(page, "Settings");
  await inspect.screen("Settings");
  await dialogs(page, inspect, "Renew recovery code", "Delete account");
  await dialogs(page, inspect, "Correct date of birth", "Take the guest’s games", "Delete leftover games");

  if (await button(page, "Menu").isVisible()) {
    await button(page, "Menu").click();
    await inspect.moment("the menu");
  }
  await logOut(page);
  for (const answer of ["2 tries left", "1 try left", "locked"]) {
    await logIn(page, { ...person, password: "wrong" });
    await expect(alert(page)).toContainText(answer);
  }
  await inspect.screen("Account locked");
  await page.goto("#/quick/battle");
  await link(page, "Create account").click();
  await submitRegistration(page, MIRA);
  await inspect.screen("Your account is ready");
  await button(page, "I have saved it").click();
  await page.goto("#/quick/classic");
  await inspect.screen("You have an unfinished game");
  await page.goto("#/nowhere");
  await inspect.screen("This could not be opened");
}

async function rockPaperScissors(page: Page, inspect: Inspector): Promise<void> {
  await playAsGuest(page);
  await page.goto("#/rps");
  await inspect.screen("Rock Paper Scissors");
  await startRps(page, "Mind Reader");
  await page.keyboard.type("rps".repeat(7));
  await playOutcomes(page, "win", "tie", "loss");
  await inspect.screen("Round 25");
  await page.keyboard.press("x");
  await inspect.moment("an invalid entry");
  await dialogs(page, inspect, "Rules", "New game");
  await openMenu(page);
  await link(page, "How to check").click();
  await inspect.screen("How to check");
  await page.goBack();
  await quitRps(page);
  await link(page, "Review").click();
  await inspect.screen("Skill or luck?");
  await startRps(page, "First to 3");
  await playOutcomes(page, "win");
  await dialogs(page, inspect, /^Quit/);
  await playOutcomes(page, "win", "win");
  await inspect.screen("You win");
  await goTo(page, "Settings");
  await dialogs(page, inspect, "Delete older games", "Make Mind Reader forget");
}

async function battleship(page: Page, inspect: Inspector): Promise<void> {
  await playAsGuest(page);
  await page.goto("#/battleship");
  await inspect.screen("Battleship+");
  await button(page, "Start game").click();
  await placeFleet(page);
  await inspect.screen("Your waters");
  await inspect.moment("typing a ship’s position", { shownBy: "type-position" });
  await button(page, "Start battle").click();
  await hideFleetAt(page, "Carrier 5,2,1 horizontal; Submarine 8,7,0 horizontal");
  await expect(page.getByText("Each shot blasts")).toBeVisible();
  await inspect.moment("the lesson");
  await fire(page, "8,8,0", "4,1,1");
  await awaitReply(page);
  await inspect.screen("Enemy waters");
  if (await button(page, "Menu").isVisible()) {
    await openMenu(page);
    await inspect.moment("a battle’s menu");
    await button(page, "Log").click();
    await inspect.moment("the log", { isForPhones: true });
    await page.keyboard.press("Escape");
  }
  await dialogs(page, inspect, "Rules", "New game", "Resign");
  await useTool(page, "Read board");
  await inspect.moment("the board in words");
  await inspect.moment("typing a target", { shownBy: "type-position" });
  await button(page, "Hint").click();
  await page.getByRole("checkbox", { name: /Show the odds/ }).check();
  await inspect.moment("a hint with the odds");
  await fire(page, "1,1,0");
  await resign(page);
  await inspect.screen("Computer wins");
  await link(page, "Review").click();
  await inspect.screen("Costliest shots");
  await button(page, "Find the better shot").first().click();
  await expect(button(page, "Show the answer")).toBeVisible();
  await inspect.moment("the better shot");
  await button(page, "Show the answer").click();
  await inspect.moment("the answer");
  await startBattle(page);
  await winBattle(page);
  await inspect.screen("You win");
  await startBattle(page, "Classic");
  await button(page, "Fire").click();
  await inspect.moment("a refused shot in Classic");
  await goTo(page, "History");
  await inspect.screen("Your record");
}

async function sonar(page: Page, inspect: Inspector): Promise<void> {
  await playAsGuest(page);
  await startBattle(page, "Sonar");
  await hideFleetAt(page, "Carrier 2,5,1 horizontal; Submarine 8,3,0 horizontal");
  await fire(page, "6,8,1");
  await awaitReply(page);
  await inspect.screen("Enemy waters");
  await dialogs(page, inspect, "Rules");
  await fire(page, "8,4,0");
  await awaitReply(page);
  await button(page, "Hint").click();
  await inspect.moment("a hint that shades the water");
  await page.goto("#/sonar/2026-12-25");
  await winBattle(page);
  await page.goto("#/sonar");
  await winBattle(page);
  // The number is bold once it has been worked out.
  await expect(page.locator(".ending p", { hasText: "Sonar rating:" }).locator("b")).toBeVisible();
  await inspect.screen("Fleet sunk");
  await goTo(page, "Progress");
  await expect(page.getByRole("figure")).toBeVisible();
  await inspect.screen("Personal bests");
}

async function people(page: Page, inspect: Inspector): Promise<void> {
  await playAsGuest(page);
  await link(page, "Challenge a friend").click();
  await inspect.screen("Challenge a friend");
  const challenge = await hideAndLink(page, LONG_NAME, "Challenge link");
  await inspect.screen("Your challenge is ready");
  await dialogs(page, inspect, "QR code");

  // One browser plays both sides, by putting each one's storage back in turn.
  const host = await swapStorage(page, {});
  await page.goto(challenge);
  await inspect.screen("Enemy waters");
  await sink(page, 1);
  await inspect.screen("Fleet sunk");
  await button(page, "Answer with my fleet").click();
  const reply = await hideAndLink(page, "", "Reply link");
  const friend = await swapStorage(page, {});
  await page.goto(reply);
  await inspect.screen("Who is looking?");
  await swapStorage(page, host);
  await page.goto(reply);
  await sink(page, 0);
  await inspect.screen("You win");
  const result = await sharedText(page, "Result link");
  await inspect.moment("a result’s link", { shownBy: "show-link" });
  await page.goto("#/challenge/rps");
  await inspect.screen("Challenge a friend");
  const throws = await throwAndLink(page, LONG_NAME, "Challenge link", "rrpps");
  await goTo(page, "Friends");
  await inspect.screen("Waiting for you");
  await page.goto(challenge);
  await inspect.moment("a challenge’s results");
  await goTo(page, "Games");
  await inspect.moment("a link that is still to be sent");
  await swapStorage(page, {});
  await page.goto(result);
  await button(page, "Just watching").click();
  await expect(button(page, "Try the challenge")).toBeVisible();
  await inspect.moment("a duel that is only watched");
  await swapStorage(page, friend);
  await page.goto(result);
  await button(page, "Skip to the end").click();
  await page.goto(throws);
  await playRounds(page, "Rock", "Rock", "Rock");
  await inspect.screen("Round 4");
  await playRounds(page, "Paper", "Rock");
  await inspect.screen("A tie");

  await page.goto("#/c/1806965cbf4fb16b32e3d74");
  await inspect.screen("Your friend’s hunt");
  await page.goto("#/daily");
  await winBattle(page);
  await inspect.screen("Fleet sunk");
  await link(page, "Past hunts").click();
  await inspect.screen("Past hunts");

  await page.goto("#/pass-and-play");
  await inspect.screen("Pass and play");
  await button(page, "Start game").click();
  await inspect.screen("Pass the device to Player 1");
  for (const player of ["Player 1", "Player 2"]) {
    await button(page, `${player} is ready`).click();
    await button(page, "Random fleet").click();
    await button(page, "Start battle").click();
  }
  await fire(page, "5,5,1");
  await expect(page.locator(".second-seat")).toBeVisible();
  await inspect.moment("a turn in pass and play");
}

async function puzzles(page: Page, inspect: Inspector): Promise<void> {
  await playAsGuest(page);
  await page.goto("#/puzzles");
  await inspect.screen("Puzzles");
  await button(page, "Hint").click();
  await inspect.moment("a puzzle’s hint");
  await page
    .getByRole("gridcell", { name: /unknown/ })
    .first()
    .press("Enter");
  await expect(button(page, "Next puzzle")).toBeVisible();
  await inspect.screen("Puzzles");
}

async function voyage(page: Page, inspect: Inspector): Promise<void> {
  await page.goto("#/random");
  await expect(heading(page, "Round 1")).toBeVisible();
  await page.keyboard.type("rppssr".repeat(8));
  await inspect.screen("Round 49");
  await page.keyboard.type("rp");
  await inspect.screen("Can you be random?");
  await inspect.moment("the mind test’s text to share", { shownBy: "show-link" });

  await page.goto("#/voyage");
  await inspect.screen("Voyage");
  await giveStars(page, ["first-light", "islands", "sweeper", "ping", "relief", "parrot", "giants", "lanes"]);
  await page.goto("#/voyage/6");
  await fire(page, "5,5,0");
  await inspect.screen("Mission 6");
  await fire(page, ...shotsToSink(await hiddenFleet(page)));
  await inspect.screen("Fleet sunk");
  await page.goto("#/voyage/12");
  await playOutcomes(page, "loss", "tie", "win");
  await inspect.screen("Round 4");
  await page.keyboard.press("q");
  await button(page, "Yes, quit").click();
  await inspect.screen("Not this time");
  await page.goto("#/voyage/18");
  await inspect.screen("Mission 18");
}

export const TOURS = { accounts, rockPaperScissors, battleship, sonar, people, puzzles, voyage };
