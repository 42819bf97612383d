// On a small screen, the answer to what a player has just done must be where they can see it.

import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import {
  alert,
  awaitReply,
  button,
  cell,
  field,
  fire,
  goTo,
  grid,
  heading,
  link,
  MIRA,
  placeFleet,
  playAsGuest,
  register,
  startBattle,
  startGame,
  status,
  useTool,
  winBattle,
} from "./support/player";
import { tap } from "./support/presses";
import { editGame } from "./support/saved";

/** What is seen must be in the window, and under nothing else. */
async function expectInSight(...parts: Locator[]): Promise<void> {
  for (const part of parts) {
    await expect(part).toBeInViewport({ ratio: 0.95 });
    const isOnTop = await part.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
    expect(isOnTop, `${part} is uncovered`).toBe(true);
  }
}

async function fireByTouch(page: Page, row: number, column: number): Promise<void> {
  await tap(cell(page, "Enemy surface", row, column));
  await expect(field(page, "Target")).toHaveValue(`${row},${column},1`);
  await tap(cell(page, "Enemy surface", row, column));
}

for (const [width, height] of [
  [320, 568],
  [360, 640],
  [740, 360],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

    test("a battle’s results, refusals and summary are in sight, and the board stays still", async ({ page }) => {
      const placeOfBoard = () => grid(page, "Enemy surface").evaluate((it) => it.getBoundingClientRect().y + scrollY);
      await playAsGuest(page);
      await startBattle(page);
      // The nonce decides the reply, and so the length of its report.
      await editGame(page, ({ battle }) => {
        battle.second_fleet = "Carrier 10,6,1 horizontal; Submarine 2,2,0 vertical";
        battle.nonce = "5".repeat(32);
      });
      const before = await placeOfBoard();
      await fireByTouch(page, 10, 10);
      await awaitReply(page);
      await expectInSight(status(page), cell(page, "Enemy surface", 10, 10));
      expect(await placeOfBoard()).toBeCloseTo(before, 0);

      await fireByTouch(page, 10, 10);
      await expectInSight(alert(page));
      await useTool(page, "Read board");
      await expect(status(page)).toContainText("Afloat");
      await expectInSight(status(page));
    });

    test("a review’s verdict is in sight with Next", async ({ page }) => {
      await page.goto("#/daily");
      await winBattle(page);
      await tap(link(page, "Review"));
      await expect(page.getByText("Accuracy", { exact: true })).toBeVisible();
      await tap(button(page, "Next"));
      await expect(status(page)).toContainText("Shot 2 of");
      await expectInSight(status(page), button(page, "Next"));
    });

    test("a new link is in sight, with the way to send it", async ({ page }) => {
      await playAsGuest(page);
      await tap(link(page, "Challenge a friend"));
      await placeFleet(page);
      await tap(button(page, "Create link"));
      await expect(heading(page, "Your challenge is ready")).toBeFocused();
      await expectInSight(field(page, "Challenge link"), button(page, "Copy"));
    });

    test("in pass and play, whose turn it is stays in sight with the shot", async ({ page }) => {
      await playAsGuest(page);
      await startGame(page, "#/pass-and-play");
      for (const player of ["Player 1", "Player 2"]) {
        for (const name of [`${player} is ready`, "Random fleet", "Start battle"]) await tap(button(page, name));
      }
      await fireByTouch(page, 1, 1);
      await expectInSight(status(page), page.getByText("Player 2’s turn", { exact: true }));
    });

    test("a renewed recovery code is in sight, and so is the focus after it", async ({ page }) => {
      await register(page);
      await tap(button(page, "I have saved it"));
      await goTo(page, "Settings");
      await tap(button(page, "Renew recovery code"));
      await field(page, "Password").fill(MIRA.password);
      await tap(button(page, "Make a new code"));
      await expect(page.getByRole("group", { name: "Keep this" })).toBeFocused();
      await expectInSight(page.getByRole("code"));
      await tap(button(page, "I have saved it"));
      await expect(page.getByRole("code")).toHaveCount(0);
      await expectInSight(page.locator(":focus"));
    });
  });
}

test.describe("on an upright phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("the tabs turn to the depth of a shot, and answer Home and End", async ({ page }) => {
    const shown = page.getByRole("tab", { selected: true });
    await page.goto("#/daily");
    await tap(page.getByRole("tab", { name: "Subsea · depth 0" }));
    await fire(page, "8,8,1");
    await expect(shown).toContainText("Surface");
    await shown.press("End");
    await expect(shown).toContainText("Subsea");
    await page.keyboard.press("Home");
    await expect(shown).toContainText("Surface");
    await expect(shown).toBeFocused();
  });

  test("Escape closes the menu", async ({ page }) => {
    await playAsGuest(page);
    await tap(button(page, "Menu"));
    await link(page, "History").press("Escape");
    await expect(link(page, "History")).toHaveCount(0);
    await expect(button(page, "Menu")).toBeFocused();
  });
});
