// What phones, tablets and their keyboards need.

import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { button, field, goTo, heading, playAsGuest, sharedField, startGame, winBattle } from "./support/player";

const DEVICES = [
  { name: "the app on an iPhone’s home screen", standalone: true, maxTouchPoints: 5, atLogin: 1, inSettings: 1 },
  { name: "Safari on an iPhone", standalone: false, maxTouchPoints: 5, atLogin: 0, inSettings: 1 },
  { name: "the app in a Mac’s dock", standalone: true, maxTouchPoints: 0, atLogin: 0, inSettings: 0 },
  { name: "an Android phone", standalone: undefined, maxTouchPoints: 5, atLogin: 0, inSettings: 0 },
];

for (const { name, atLogin, inSettings, ...properties } of DEVICES) {
  test(`${name} is ${inSettings ? "told" : "not told"} that iOS keeps two stores`, async ({ page }) => {
    await page.addInitScript((properties) => {
      for (const [key, value] of Object.entries(properties)) {
        if (value !== undefined) Object.defineProperty(navigator, key, { value });
      }
    }, properties);
    await page.goto("./");
    await expect(heading(page, "Log in")).toBeVisible();
    await expect(page.getByText(/does not share Safari’s accounts.*export a backup/)).toHaveCount(atLogin);
    await button(page, "Play as guest").click();
    await goTo(page, "Settings");
    await expect(page.getByText(/each keep their own accounts.*export a backup/)).toHaveCount(inSettings);
  });
}

async function expectUncorrected(page: Page, name: string): Promise<void> {
  await expect(field(page, name)).toHaveAttribute("autocorrect", "off");
  await expect(field(page, name)).toHaveAttribute("autocapitalize", "none");
  await expect(field(page, name)).toHaveAttribute("spellcheck", "false");
}

test("a keyboard is told not to correct a position or a code", async ({ page }) => {
  await page.goto("#/recover");
  await expectUncorrected(page, "Recovery code");
  await playAsGuest(page);
  await button(page, "Paste a code").click();
  await expectUncorrected(page, "Code or link");
  await startGame(page, "#/battleship");
  await expectUncorrected(page, "Position");
  await page.goto("#/daily");
  await expectUncorrected(page, "Target");
});

test("a phone that claims to hover, as Samsung’s do, gets a finger’s instructions", async ({
  playwright,
  launchOptions,
  site,
}) => {
  const samsung =
    "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=2,availablePointerTypes=2";
  const browser = await playwright.chromium.launch({ ...launchOptions, args: [samsung] });
  const page = await browser.newPage({ baseURL: site.url });
  await page.goto("#/daily");
  expect(await page.evaluate(() => matchMedia("(hover: hover) and (pointer: coarse)").matches)).toBe(true);
  await expect(page.locator(".help .with-finger")).toBeVisible();
  await expect(page.locator(".help .with-mouse")).toBeHidden();
  await browser.close();
});

test("a share sheet gets a daily result’s address apart from its words", async ({ page, site }) => {
  await page.addInitScript(() => {
    navigator.share = async (shared) => void Object.assign(sessionStorage, shared);
  });
  await page.goto("#/daily");
  await winBattle(page);
  await button(page, "Share").click();
  await expect.poll(() => page.evaluate(() => sessionStorage.url)).toContain(`${site.url}#/daily/`);
  const whole = await page.evaluate(() => `${sessionStorage.text}\n${sessionStorage.url}`);
  await expect(await sharedField(page, "Result to share")).toHaveValue(whole);
});
