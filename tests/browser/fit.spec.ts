import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import {
  awaitReply,
  button,
  fire,
  heading,
  logRows,
  playAsGuest,
  playRounds,
  startBattle,
  startRps,
  status,
  useTool,
  winBattle,
} from "./support/player";
import { hiddenFleet } from "./support/saved";
import { shotsToSink } from "./support/ships";

async function expectToFit(page: Page, moment: string): Promise<void> {
  const { scrollWidth, scrollHeight } = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { scrollWidth, scrollHeight };
  });
  expect.soft([scrollWidth, scrollHeight], moment).toEqual([1280, 720]);
}

for (const rules of ["Battleship", "Classic"]) {
  test(`a battle under ${rules} rules fits 1280×720 from the first shot to the last`, async ({ page }) => {
    await playAsGuest(page);
    await startBattle(page, rules);
    await expectToFit(page, "at the start");

    const shots = shotsToSink(await hiddenFleet(page));
    await fire(page, ...shots.slice(0, -1));
    await awaitReply(page);
    await expectToFit(page, "after a reply");
    for (const part of [...(await page.getByRole("grid").all()), status(page), logRows(page).first()]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }

    for (const [name, answer] of [
      ["Fire", "Type a position"],
      ["Read board", "Afloat:"],
      ["Hint", "Hint:"],
    ]) {
      await button(page, name).click();
      await expect(page.getByText(answer)).toBeVisible();
      await expectToFit(page, `after ${name}`);
    }
    await fire(page, ...shots.slice(-1));
    await expect(heading(page, "You win")).toBeVisible();
    await expectToFit(page, "at the end");
  });
}

test("the end of a daily hunt fits 1280×720, with its result to share", async ({ page }) => {
  await page.goto("#/daily");
  await winBattle(page);
  await expectToFit(page, "at the end");
});

test.describe("at 200% zoom", () => {
  test.use({ viewport: { width: 640, height: 360 } });

  test("a round’s result and the weapons are in view together", async ({ page }) => {
    await playAsGuest(page);
    await startRps(page);
    await playRounds(page, "Rock");
    await page.getByRole("region", { name: "Round 2" }).scrollIntoViewIfNeeded();
    for (const part of [page.getByText("Computer played"), button(page, /^Rock/)]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  });

  test("a tall dialog opens at its beginning, with the focus in view", async ({ page }) => {
    await page.goto("#/daily");
    await useTool(page, "Rules");
    await expect(button(page, "Close")).toBeFocused();
    for (const part of [heading(page, "How to play"), button(page, "Close")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  });
});
