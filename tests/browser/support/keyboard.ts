// Steps that get about the page with no pointer.

import type { Locator, Page } from "@playwright/test";
import { expect } from "./fixtures";

const MOST_TAB_STOPS = 40;

/** Presses Tab until the focus is on the target or inside it, where it must show. */
export async function tabTo(page: Page, target: Locator): Promise<void> {
  for (let stop = 0; stop < MOST_TAB_STOPS; stop++) {
    if (await target.evaluate((element) => element.matches(":focus-within"))) {
      await expect(page.locator(":focus")).toBeInViewport();
      return;
    }
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab does not reach ${target}`);
}

export async function activate(page: Page, control: Locator): Promise<void> {
  await tabTo(page, control);
  await page.keyboard.press("Enter");
}

export async function typeInto(page: Page, input: Locator, text: string): Promise<void> {
  await tabTo(page, input);
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type(text);
}

/** Moves the cursor of a grid with the arrow keys. */
export async function steerTo(page: Page, grid: Locator, row: number, column: number): Promise<void> {
  await tabTo(page, grid);
  await page.keyboard.press("Control+Home");
  for (let step = 1; step < row; step++) await page.keyboard.press("ArrowDown");
  for (let step = 1; step < column; step++) await page.keyboard.press("ArrowRight");
}
