// Presses at times that the test chooses, so that no outcome depends on the machine's speed.

import type { Locator, Page } from "@playwright/test";

export interface Spot {
  x: number;
  y: number;
}

declare global {
  interface Window {
    pressClock?: { now: number };
  }
}

/** This many milliseconds pass between the halves of a double press. */
export const DOUBLE_PRESS = 200;
/** This many milliseconds are enough to have seen what the last press did. */
export const TIME_TO_LOOK = 1000;

/** Stops the clock that stamps events, until a reload, and moves it on. Timers are left running. */
export function elapse(page: Page, milliseconds: number): Promise<void> {
  return page.evaluate((milliseconds) => {
    if (!window.pressClock) {
      const clock = { now: Math.ceil(performance.now()) };
      window.pressClock = clock;
      performance.now = () => clock.now;
      Object.defineProperty(Event.prototype, "timeStamp", { get: () => clock.now });
    }
    window.pressClock.now += milliseconds;
  }, milliseconds);
}

/** Gives the middle of a control, after scrolling to it if need be. */
export async function middleOf(control: Locator): Promise<Spot> {
  await control.scrollIntoViewIfNeeded();
  const box = await control.boundingBox();
  if (!box) throw new Error(`${control} is not shown`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Clicks where the mouse is. The system counts the click as number `clickCount` of a run. */
export async function clickAgain(page: Page, clickCount: number): Promise<void> {
  await page.mouse.down({ clickCount });
  await page.mouse.up({ clickCount });
}

/** Taps as one does who has looked first, and returns the spot. */
export async function tap(control: Locator): Promise<Spot> {
  await control.tap({ trial: true });
  const spot = await middleOf(control);
  await tapAfter(control.page(), TIME_TO_LOOK, spot);
  return spot;
}

export async function tapAfter(page: Page, milliseconds: number, { x, y }: Spot): Promise<void> {
  await elapse(page, milliseconds);
  await page.touchscreen.tap(x, y);
}

export async function enterAfter(page: Page, milliseconds: number): Promise<void> {
  await elapse(page, milliseconds);
  await page.keyboard.press("Enter");
}
