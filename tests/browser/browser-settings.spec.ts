// Every screen on paper, and with fields that a phone does not zoom in on. `layout.spec.ts` tries larger text.

import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { resize, violations } from "./support/inspect";
import { button, fire, heading, logRows, playAsGuest, startBattle } from "./support/player";
import { TOURS } from "./support/tour";

const LAPTOP = { width: 1280, height: 720 };
const PHONE = { width: 390, height: 664 };
const A4 = { width: 718, height: 1047 };

async function expectNoZoom(page: Page, name: string): Promise<void> {
  await resize(page, PHONE);
  const small = await page
    .locator("input, select, textarea")
    .evaluateAll((fields) =>
      fields.filter((field) => Number.parseFloat(getComputedStyle(field).fontSize) < 16).map((field) => field.id),
    );
  expect.soft(small, `${name} has fields under 16 px`).toEqual([]);
}

async function expectToPrint(page: Page, name: string): Promise<void> {
  await resize(page, A4);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("main")).toHaveCSS("color", "rgb(20, 40, 60)");
  expect.soft(await violations(page, ["color-contrast"]), `${name} on paper`).toEqual([]);
  await page.emulateMedia({ media: "screen" });
}

test.use({ colorScheme: "dark" });

for (const [outcome, check] of Object.entries({
  "has no field that iOS would zoom in on": expectNoZoom,
  "prints dark on light": expectToPrint,
})) {
  for (const [part, tour] of Object.entries(TOURS)) {
    test(`${part}: each screen ${outcome}`, async ({ page }) => {
      const moment = async (name: string) => {
        await check(page, name);
        await resize(page, LAPTOP);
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
}

test("a battle prints with its water and its whole log", async ({ page }) => {
  await playAsGuest(page);
  await startBattle(page, "Classic");
  await fire(page, ...Array.from({ length: 10 }, (_, row) => `${row + 1},1`));
  await page.emulateMedia({ media: "print" });
  await expect(button(page, "Rules")).toBeHidden();
  await expect(page.locator(".surface").first()).toHaveCSS("print-color-adjust", "exact");
  await expect(logRows(page)).toHaveCount(10);
  const cutOff = await page.locator(".shot-log").evaluate((log) => log.scrollHeight - log.clientHeight);
  expect(cutOff).toBe(0);
});

test("the rules print from their dialog", async ({ page }) => {
  await page.goto("#/daily");
  await button(page, "Rules").click();
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("dialog")).toBeVisible();
  await expect(button(page, "Close")).toBeHidden();
});
