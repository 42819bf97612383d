// The themes in older browsers, and in those that darken pages by themselves.

import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { NEEDS_JAVASCRIPT } from "./support/languages";
import { fire, goTo, grid, playAsGuest, radio, resign, startBattle } from "./support/player";
import { dist, serve } from "./support/server";

const PAPER = { light: "rgb(246, 241, 230)", dark: "rgb(12, 22, 34)" };

test.describe("with the CSS of iOS 16", () => {
  test.use({
    // Renaming what that browser lacks makes this one ignore it too, and changes the hashes in the policy.
    bypassCSP: true,
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    site: async ({}, use) => {
      const encode = (file: Buffer) =>
        Buffer.from(file.toString("latin1").replace(/light-dark\(|scripting:/g, "unknown-$&"), "latin1");
      const site = await serve(dist, { encode });
      await use(site);
      await site.close();
    },
  });

  test("each theme has its colours, by the system or by choice", async ({ page }) => {
    const body = page.locator("body");
    await playAsGuest(page);
    await goTo(page, "Settings");
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      await expect(body).toHaveCSS("background-color", PAPER[colorScheme]);
    }
    await radio(page, "Light").check();
    await expect(body).toHaveCSS("background-color", PAPER.light);
    await page.emulateMedia({ colorScheme: "light" });
    await radio(page, "Dark").check();
    await expect(body).toHaveCSS("background-color", PAPER.dark);
  });

  test("without JavaScript the page does not claim to be loading", async ({ newProfile }) => {
    const page = await (await newProfile({ javaScriptEnabled: false })).newPage();
    await page.goto("./", { waitUntil: "load" });
    await expect(page.getByRole("paragraph")).toHaveText(NEEDS_JAVASCRIPT, { useInnerText: true });
    await expect(page.getByRole("progressbar")).toHaveCount(0);
  });
});

const pictureOfBoard = (page: Page) => grid(page, "Enemy surface").screenshot({ animations: "disabled" });

for (const theme of ["Light", "Dark"]) {
  test(`a browser that darkens pages leaves a board as it is in the ${theme} theme`, async ({ page }) => {
    // Chrome darkens pages only on a device that is set to dark. What has moved is smoothed a little differently.
    await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
    await playAsGuest(page);
    await goTo(page, "Settings");
    await radio(page, theme).check();
    await startBattle(page);
    await fire(page, "3,3,1");
    await resign(page);
    const before = await pictureOfBoard(page);

    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
    expect((await pictureOfBoard(page)).equals(before)).toBe(true);
  });
}

test("the Dark Reader extension is asked to leave the page alone", async ({ page }) => {
  await page.goto("./");
  await expect(page.locator("head > meta[name=darkreader-lock]")).toHaveCount(1);
});
