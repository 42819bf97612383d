import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { expectWordsToFit, violations } from "./support/inspect";
import { LANGUAGES, switchLanguage } from "./support/languages";
import { heading, status } from "./support/player";
import { TOURS } from "./support/tour";

/** A theme changes colours and nothing else. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];
/** A laptop at 200% zoom, the phone that axe is run on, and a laptop at 400%. */
const [ZOOMED, PHONE, NARROWEST] = [640, 360, 320];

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

async function expectToFit(page: Page, name: string, width: number): Promise<void> {
  await page.setViewportSize({ width, height: 640 });
  await expectWordsToFit(page, name);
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

  test(`${part} on a phone: each screen fits in every language, and passes axe in both themes`, async ({ page }) => {
    const moment = async (name: string) => {
      for (const width of [ZOOMED, NARROWEST, PHONE]) await expectToFit(page, name, width);
      await expectAccessible(page, name);
    };
    await tour(page, {
      moment,
      screen: async (title) => {
        await expect(heading(page, title)).toBeVisible();
        await moment(title);
        for (const language of LANGUAGES.filter((tag) => tag !== "en")) {
          await switchLanguage(page, language);
          await expectToFit(page, `${title} (${language})`, NARROWEST);
        }
        await switchLanguage(page, "en");
      },
    });
  });
}
