// Every screen is accessible, prints, and outlasts a reload. `layout.spec.ts` checks that it fits.

import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { resize, violations } from "./support/inspect";
import { heading, status } from "./support/player";
import { TOURS } from "./support/tour";

/** A theme changes colours and nothing else. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];
const DESKTOP = { width: 1280, height: 720 };
const A4 = { width: 718, height: 1047 };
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

/** The theme is dark by now, as `expectAccessible` has left it. */
async function expectToPrint(page: Page, name: string): Promise<void> {
  await resize(page, A4);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("main")).toHaveCSS("color", "rgb(20, 40, 60)");
  expect.soft(await violations(page, ["color-contrast"]), `${name} on paper`).toEqual([]);
  await page.emulateMedia({ media: "screen" });
  await resize(page, DESKTOP);
}

/** iOS zooms in on a field whose text is under 16 px. */
async function expectNoZoom(page: Page, name: string): Promise<void> {
  const small = await page
    .locator("input, select, textarea")
    .evaluateAll((fields) =>
      fields.filter((field) => Number.parseFloat(getComputedStyle(field).fontSize) < 16).map((field) => field.id),
    );
  expect.soft(small, `${name} has fields under 16 px`).toEqual([]);
}

for (const [part, tour] of Object.entries(TOURS)) {
  test(`${part} on a desktop: each screen outlasts a reload, passes axe in both themes, and prints`, async ({
    page,
  }) => {
    test.slow();
    const moment = async (name: string) => {
      await expectAccessible(page, name);
      await expectToPrint(page, name);
    };
    await tour(page, {
      moment,
      screen: async (title) => {
        await expect(heading(page, title)).toBeVisible();
        await page.reload();
        await expect(heading(page, title)).toBeVisible();
        await moment(title);
      },
    });
  });

  test(`${part} on a phone: each screen passes axe in both themes, and has no field to zoom in on`, async ({
    page,
  }) => {
    await page.setViewportSize(PHONE);
    const moment = async (name: string) => {
      await expectAccessible(page, name);
      await expectNoZoom(page, name);
    };
    await tour(page, {
      moment,
      screen: async (title) => {
        await expect(heading(page, title)).toBeVisible();
        await moment(title);
      },
    });
  });
}
