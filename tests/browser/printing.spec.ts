// Printing. `every-screen.spec.ts` checks the colours of each screen on paper.

import { expect, test } from "./support/fixtures";
import { button, fire, logRows, playAsGuest, startBattle } from "./support/player";

test.use({ colorScheme: "dark" });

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
