// Steps that make and answer challenges.

import type { Page } from "@playwright/test";
import { expect } from "./fixtures";
import { button, field, fire, placeShip, radio, sharedText } from "./player";
import { readFleet, shotsToSink } from "./ships";

const FLEETS = {
  plus: "Carrier 2,2,1 horizontal; Submarine 7,5,0 horizontal",
  classic: ["Carrier", "Battleship", "Cruiser", "Submarine", "Destroyer"]
    .map((ship, row) => `${ship} ${row + 1},1 horizontal`)
    .join("; "),
};
export type Rules = keyof typeof FLEETS;

/** Hides the one fleet that everybody in these tests uses, and gives back the link in the field `label`. */
export async function hideAndLink(page: Page, name: string, label: string, rules: Rules = "plus"): Promise<string> {
  await expect(radio(page, "Carrier")).toBeChecked();
  for (const ship of FLEETS[rules].split("; ")) await placeShip(page, ship.split(" ")[1]);
  return createLink(page, name, label);
}

export async function throwAndLink(page: Page, name: string, label: string, keys: string): Promise<string> {
  await expect(button(page, "Take back the last weapon")).toBeVisible();
  // The page hears keys from when it has taken the focus.
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await page.keyboard.type(keys);
  return createLink(page, name, label);
}

async function createLink(page: Page, name: string, label: string): Promise<string> {
  await field(page, "Your name").fill(name);
  await button(page, "Create link").click();
  return sharedText(page, label);
}

/** Wastes so many shots, and then sinks that fleet. It can stop some shots short of that. */
export async function sink(page: Page, wasted: number, rules: Rules = "plus", shotsShort = 0): Promise<void> {
  const misses = ["10,1", "10,4", "10,7"].slice(0, wasted).map((aim) => (rules === "plus" ? `${aim},1` : aim));
  const aims = [...misses, ...shotsToSink(readFleet(FLEETS[rules]))];
  await fire(page, ...aims.slice(0, aims.length - shotsShort));
}
