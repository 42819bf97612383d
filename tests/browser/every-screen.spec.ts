// Every screen is accessible, and outlasts a reload. `layout.spec.ts` checks that it fits.

import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { violations } from "./support/inspect";
import { heading, status } from "./support/player";
import { TOURS } from "./support/tour";

/** A theme changes colours and nothing else. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];
const PHONE = { width: 360, height: 640 };

function coloursOf(page: Page): Promise<string> {
  return page.locator("#app *:not([role=gridcell], svg *)").evaluateAll((all) => {
    const styles = all.map((element) => getComputedStyle(element));
    return styles.map(({ color, background }) => color + background).join();
  });
}

async function expectAccessible(page: Page, name: string): Promise<void> {
  await expect(status(page)).toHaveCount(1);
  await page.emulateMedia({ colorScheme: "light" });
  expect.soft(await violations(page), `${name}, light`).toEqual([]);
  const light = await coloursOf(page);
  await page.emulateMedia({ colorScheme: "dark" });
  // A game's stage is the same in both.
  if ((await coloursOf(page)) !== light) expect.soft(await violations(page, COLOUR_RULES), `${name}, dark`).toEqual([]);
}

for (const [part, tour] of Object.entries(TOURS)) {
  test(`${part} on a desktop: each screen outlasts a reload, and passes axe in both themes`, async ({ page }) => {
    await tour(page, {
      moment: (name) => expectAccessible(page, name),
      screen: async (title) => {
        await expect(heading(page, title)).toBeVisible();
        await page.reload();
        await expect(heading(page, title)).toBeVisible();
        await expectAccessible(page, title);
      },
    });
  });

  test(`${part} on a phone: each screen passes axe in both themes`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    await tour(page, {
      moment: (name) => expectAccessible(page, name),
      screen: async (title) => {
        await expect(heading(page, title)).toBeVisible();
        await expectAccessible(page, title);
      },
    });
  });
}
