// A change of language mounts every component again, which closes dialogs, menus and <details>. This opens them again.
// Their buttons have other names in the new language, so each is known by its place among the page's buttons.

import type { Page } from "@playwright/test";
import { expect } from "./fixtures";
import { switchLanguage } from "./languages";

const OPENERS = "button, summary";

/** Call this before the page is opened. It marks the button that was clicked last, which is what opens a dialog. */
export async function trackClicks(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const mark = ({ target }: Event) => {
      document.querySelector("[data-clicked-last]")?.removeAttribute("data-clicked-last");
      (target as Element).closest("button")?.setAttribute("data-clicked-last", "");
    };
    addEventListener("click", mark, { capture: true });
  });
}

/** Gives the places of the buttons whose dialog, menu or <details> is open. A dialog's comes last. */
function openPlaces(page: Page): Promise<number[]> {
  return page.evaluate((selector) => {
    const openers = [...document.querySelectorAll(selector)];
    const open = [...document.querySelectorAll("button[aria-expanded=true], details[open] > summary")];
    if (document.querySelector("dialog:modal")) open.push(...document.querySelectorAll("[data-clicked-last]"));
    return open.map((opener) => openers.indexOf(opener));
  }, OPENERS);
}

/** Changes the language, and opens again whatever that closed. */
export async function switchLanguageAndReopen(page: Page, language: string): Promise<void> {
  const dialogs = page.locator("dialog:modal");
  const dialogCount = await dialogs.count();
  const places = await openPlaces(page);
  await switchLanguage(page, language);
  if (dialogCount === 0 && places.length === 0) return;

  // A click may be ignored as a second press, so it is repeated until it has worked.
  await expect(async () => {
    for (const place of places) {
      const isOpen = (await dialogs.count()) > 0 || (await openPlaces(page)).includes(place);
      if (!isOpen) await page.locator(OPENERS).nth(place).dispatchEvent("click");
    }
    expect(await dialogs.count(), "open dialogs").toBe(dialogCount);
    if (dialogCount === 0) expect(await openPlaces(page), "open menus and details").toEqual(places);
  }).toPass({ intervals: [50, 600], timeout: 20_000 });
}

/** Gives the words of the button whose dialog is open, if one is. */
export function openerOfDialog(page: Page): Promise<string | undefined> {
  return page.evaluate(() => {
    const opener = document.querySelector("dialog:modal") && document.querySelector("[data-clicked-last]");
    return opener?.textContent ?? undefined;
  });
}

/** A change of size closes a dialog if it moves the dialog's button into or out of a menu. This opens it again. */
export async function reopenDialog(page: Page, opener: string): Promise<void> {
  const isOpen = () =>
    page.evaluate(async (opener) => {
      await new Promise(requestAnimationFrame);
      if (document.querySelector("dialog:modal")) return true;
      [...document.querySelectorAll("button")].find((button) => button.textContent === opener)?.click();
      return false;
    }, opener);
  await expect.poll(isOpen, { intervals: [0, 600], message: `the dialog of ${opener} is open` }).toBe(true);
}

/** Presses a button that goes away when it is pressed, even if the style sheet hides it from a mouse. */
export async function pressIfThere(page: Page, name: string): Promise<void> {
  const button = page.getByRole("button", { name, exact: true, includeHidden: true });
  await expect(async () => {
    if (await button.count()) await button.dispatchEvent("click");
    await expect(button).toHaveCount(0, { timeout: 600 });
  }).toPass();
}

export const isMenuOpen = (page: Page) => page.locator(".menu[aria-expanded=true]").isVisible();

/** The menu closes when the window becomes wide. This opens it again, if the window has one. */
export async function reopenMenu(page: Page): Promise<void> {
  const closed = page.locator(".menu[aria-expanded=false]");
  await expect(async () => {
    if (await closed.isVisible()) await closed.dispatchEvent("click");
    await expect(closed).toBeHidden({ timeout: 600 });
  }).toPass({ timeout: 20_000 });
}
