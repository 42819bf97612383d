// The computer's secrets, read from the browser's storage as any player could. They make a test's outcome certain.

import type { Page } from "@playwright/test";
import type { Weapon } from "./player";
import { readFleet, type Ship } from "./ships";

interface SavedGame {
  rps: { sealed: { weapon: Weapon; nonce: string } };
  battle: { first_fleet: string; second_fleet: string; nonce: string; moves: string };
}

async function keyOfGame(page: Page): Promise<string> {
  await page.waitForURL(/#\/game\//);
  const id = await page.evaluate(() => location.hash.split("/")[2]);
  const keys = await page.evaluate(() => Object.keys(localStorage));
  const key = keys.find((key) => key.startsWith("second-guess:game:") && key.endsWith(`:${id}`));
  if (!key) throw new Error(`No game is saved for ${page.url()}`);
  return key;
}

async function record(page: Page): Promise<{ game: SavedGame }> {
  return JSON.parse(await page.evaluate((key) => localStorage[key], await keyOfGame(page)));
}

/** Gives the game on the screen, as it is stored. */
export async function savedGame(page: Page): Promise<SavedGame> {
  return (await record(page)).game;
}

/** Edits the record of the game on the screen, and reloads. */
export async function editGame(page: Page, edit: (game: SavedGame) => void): Promise<void> {
  const edited = await record(page);
  edit(edited.game);
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [await keyOfGame(page), JSON.stringify(edited)],
  );
  await page.reload();
  await page.getByRole("status").waitFor();
}

export function hideFleetAt(page: Page, fleet: string): Promise<void> {
  return editGame(page, ({ battle }) => {
    battle.second_fleet = fleet;
  });
}

export async function hiddenFleet(page: Page): Promise<Ship[]> {
  return readFleet((await savedGame(page)).battle.second_fleet);
}

export async function sealedWeapon(page: Page): Promise<Weapon> {
  return (await savedGame(page)).rps.sealed.weapon;
}

/** Gives the guest one star in each of these missions, and reloads. */
export async function giveStars(page: Page, missions: string[]): Promise<void> {
  await page.evaluate((missions) => {
    const key = "second-guess:profile:guest";
    const stars = missions.map((name) => [name, 1]);
    localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage[key]), stars }));
  }, missions);
  await page.reload();
}
