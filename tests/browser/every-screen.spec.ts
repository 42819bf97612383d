import type { Page } from "@playwright/test";
import axe from "axe-core";
import { expect, test } from "./support/fixtures";
import { heading, status } from "./support/player";
import { TOURS } from "./support/tour";

const STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
/** A laptop at 200% zoom and at 400%, and then the phone that axe is run on. */
const NARROW = [640, 320, 360];

async function violations(page: Page): Promise<string[]> {
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(axe.source);
  return page.evaluate(async (runOnly) => {
    const tester = (window as unknown as { axe: typeof axe }).axe;
    const { violations } = await tester.run({ runOnly, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
  }, STANDARDS);
}

async function expectAccessible(page: Page, name: string): Promise<void> {
  await expect(status(page)).toHaveCount(1);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    expect.soft(await violations(page), `${name}, ${colorScheme}`).toEqual([]);
  }
}

async function expectNoSidewaysScroll(page: Page, name: string, width: number): Promise<void> {
  await page.setViewportSize({ width, height: 640 });
  const overflow = await page
    .locator("html, dialog")
    .evaluateAll((all) => all.map((box) => box.scrollWidth - box.clientWidth));
  expect.soft(Math.max(...overflow), `${name} overflows ${width} px`).toBe(0);
}

// Colours are judged at rest, not halfway through an entrance.
test.use({ contextOptions: { reducedMotion: "reduce" } });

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

  test(`${part} on a phone: no screen scrolls sideways, and each passes axe in both themes`, async ({ page }) => {
    const moment = async (name: string) => {
      for (const width of NARROW) await expectNoSidewaysScroll(page, name, width);
      await expectAccessible(page, name);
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
