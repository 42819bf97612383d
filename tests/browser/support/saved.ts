// The computer's secrets, read from the browser's storage as any player could. They make a test's outcome certain.

import type { Page } from "@playwright/test";
import type { Weapon } from "./player";
import { readFleet, type Ship } from "./ships";

interface SavedGame {
  rps: { sealed_weapon: Weapon; sealed_nonce: string };
  battleship: { second_fleet: string; nonce: string; shots: string };
}

/** The record of the game on the screen. */
export function savedGame(page: Page): Promise<SavedGame> {
  return page.evaluate(() => {
    const id = location.hash.split("/")[2];
    const key = Object.keys(localStorage).find((key) => key.startsWith("second-guess:game:") && key.endsWith(`:${id}`));
    if (!key) throw new Error(`No game is saved for ${location.hash}`);
    return JSON.parse(localStorage[key]);
  });
}

export async function hiddenFleet(page: Page): Promise<Ship[]> {
  return readFleet((await savedGame(page)).battleship.second_fleet);
}

export async function sealedWeapon(page: Page): Promise<Weapon> {
  return (await savedGame(page)).rps.sealed_weapon;
}
