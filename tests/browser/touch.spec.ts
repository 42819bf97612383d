import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { button, cell, cells, field, heading, link, score, status } from "./support/player";
import { elapse, TIME_TO_LOOK } from "./support/presses";
import { hiddenFleet } from "./support/saved";
import { shotsToSink } from "./support/ships";

const depthTab = (page: Page, name: string) => page.getByRole("tab", { name });

for (const width of [360, 320]) {
  test.describe(`at ${width} px`, () => {
    test.use({ viewport: { width, height: 640 }, hasTouch: true, isMobile: true });

    test("both games are played by taps alone, with no sideways scroll", async ({ page }) => {
      const tap = async (control: Locator) => {
        await elapse(page, TIME_TO_LOOK);
        await control.tap();
        expect(await page.evaluate(() => document.documentElement.scrollWidth), `after ${control}`).toBe(width);
      };
      await page.goto("./");
      await tap(button(page, "Play as guest"));
      await tap(link(page, /^Rock Paper Scissors/));
      await tap(button(page, "Start game"));
      for (const name of [/^Rock/, /^Rock/, /^Paper/, "Menu", /^Quit/]) await tap(button(page, name));
      await expect(score(page, "Rock")).toHaveText("2");

      await tap(button(page, "Menu"));
      await tap(link(page, "Games"));
      await tap(link(page, /^Battleship\+/));
      await tap(button(page, "Start game"));
      await tap(cell(page, "Your surface", 10, 10));
      await tap(button(page, "Turn"));
      await tap(depthTab(page, "Subsea"));
      await tap(cell(page, "Your subsea", 1, 1));
      await tap(button(page, "Start battle"));
      await expect(cells(page, "Your subsea", "Submarine")).toHaveCount(3);
      const size = await cell(page, "Enemy surface", 1, 1).boundingBox();
      expect(Math.min(size?.width ?? 0, size?.height ?? 0)).toBeGreaterThanOrEqual(24);

      for (const [earlier, shot] of shotsToSink(await hiddenFleet(page)).entries()) {
        const [row, column, depth] = shot.split(",").map(Number);
        const target = cell(page, depth ? "Enemy surface" : "Enemy subsea", row, column);
        await tap(depthTab(page, depth ? "Surface" : "Subsea"));
        await tap(target);
        await expect(field(page, "Target")).toHaveValue(shot);
        await expect(status(page)).not.toContainText(`You fired at ${shot}`);
        await tap(earlier === 1 ? button(page, "Fire") : target);
        await expect(status(page)).toContainText(`You fired at ${shot}`);
      }
      await expect(heading(page, "You win")).toBeInViewport();
      await tap(link(page, "Review"));
      await tap(button(page, "Next"));
      await expect(status(page)).toContainText("Shot 2 of");
    });
  });
}
