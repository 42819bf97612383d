import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { awaitReply, button, fire, heading, logRows, playAsGuest, startBattle, status } from "./support/player";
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
