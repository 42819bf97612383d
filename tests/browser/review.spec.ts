import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import {
  alert,
  button,
  cell,
  cells,
  field,
  fire,
  goTo,
  heading,
  link,
  logRows,
  playAsGuest,
  radio,
  score,
  startBattle,
  status,
} from "./support/player";
import { editGame, hideFleetAt } from "./support/saved";

/** Opens the review of a battle won after a poor first shot. */
async function reviewWin(page: Page): Promise<void> {
  await playAsGuest(page);
  await startBattle(page);
  await hideFleetAt(page, "Carrier 5,2,1 horizontal; Submarine 8,7,0 horizontal");
  // With its replies given too, the computer cannot win first.
  await editGame(page, ({ battle }) => {
    battle.moves = "1,1,0 9,9,1 5,3,1 9,2,1 5,5,1 2,9,0";
  });
  await fire(page, "8,8,0");
  await link(page, "Review").click();
}

/** Opens the review of a hunt in which the Carrier was hit, and then left alone. */
async function reviewNeglect(page: Page): Promise<void> {
  await page.goto("#/daily");
  await editGame(page, ({ battle }) => {
    battle.second_fleet = "Carrier 5,2,1 horizontal; Submarine 8,7,0 horizontal";
    battle.moves = "8,8,0 5,2,1 9,9,1 2,9,1 9,2,1 2,2,1 5,8,1 2,6,1 9,5,1";
  });
  await fire(page, "5,5,1");
  await link(page, "Review").click();
}

/** Opens the review of a battle lost to Admiral, who had seen the same fleet three times. */
async function reviewRepeat(page: Page): Promise<void> {
  await playAsGuest(page);
  await startBattle(page, "Admiral");
  await editGame(page, ({ battle }) => {
    // The code is this same fleet, as it is saved.
    const first_fleet = "Carrier 7,4,1 vertical; Submarine 7,10,1 vertical";
    Object.assign(battle, { first_fleet, recalled: "3f4503 3f4503 3f4503", nonce: "0".repeat(32) });
    // With no search to draw, and the table of berths, every run gets the same shots and grades.
    Object.assign(battle, { search: undefined, hiding_table: undefined });
    battle.second_fleet = "Carrier 1,1,1 horizontal; Submarine 10,8,0 horizontal";
  });
  await fire(page, "5,5,1", "8,8,1", "4,8,1");
  await link(page, "Review").click();
}

async function tryShot(page: Page, position: string): Promise<void> {
  await field(page, "Target").fill(position);
  await page.keyboard.press("Enter");
}

for (const [width, height, colorScheme] of [
  [390, 664, "light"],
  [320, 568, "dark"],
  [1280, 720, "light"],
] as const) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, colorScheme });

    test("the lesson comes first, and a moment can be put right", async ({ page }) => {
      await reviewNeglect(page);
      await expect(heading(page, "You were slow to finish the ships you hit.")).toBeInViewport({ ratio: 1 });
      await expect(page.getByRole("img", { name: "Crosses: the poor shots" })).toBeInViewport({ ratio: 0.99 });
      await expect(button(page, "Every shot")).toBeInViewport();
      await expect(button(page, "Find the better shot")).toHaveCount(3);

      await button(page, "Find the better shot").first().click();
      await expect(heading(page, "Find the better shot")).toBeFocused();
      await tryShot(page, "1,10,1");
      await expect(status(page)).toContainText(/^Not yet\..*A damaged ship is still afloat/);
      await tryShot(page, "5,4,1");
      await expect(status(page)).toContainText(/^Yes! 5,4,1 is as good as the best shot\..*sure to sink/);
    });
  });
}

test("the moments lead on to each other and back, and each opens its shot", async ({ page }) => {
  await reviewNeglect(page);
  await button(page, "Find the better shot").nth(1).click();
  await tryShot(page, "8,8,0");
  await expect(alert(page)).toBeVisible();
  await button(page, "Show the answer").click();
  await expect(status(page)).toContainText("The best shot is");
  await button(page, "Next moment").click();
  await expect(page.getByText("3 of 3")).toBeVisible();
  await expect(button(page, "Next moment")).toHaveCount(0);
  await cell(page, "Enemy surface", 5, 5).press("Enter");
  await expect(status(page)).toContainText("Yes!");
  await button(page, "Back to the review").click();
  await expect(heading(page, "Review")).toBeFocused();

  const moment = button(page, /^Shot \d+$/).first();
  const name = await moment.innerText();
  await moment.click();
  await expect(status(page)).toContainText(`${name} of 10`);
  await expect(heading(page, "Shot by shot")).toBeFocused();
  await page.reload();
  await expect(heading(page, "Costliest shots")).toBeVisible();
  await expect(status(page)).toBeInViewport();
});

test("Admiral’s memory is the lesson once a fleet has been hidden again and again", async ({ page }) => {
  await reviewRepeat(page);
  await expect(heading(page, "Admiral remembered where you hide.")).toBeVisible();
  await expect(page.getByRole("img", { name: "Gold: where Admiral expected you" })).toBeVisible();
  await expect(page.getByText("Admiral expected it there.")).toBeVisible();
  await radio(page, "Admiral").check();
  await expect(button(page, /^\d\. .* Best$/)).toHaveCount(3);
  await button(page, "Rematch").click();
  await expect(button(page, "Random fleet")).toBeVisible();
});

test("a sure hit that could have sunk the last ship is a shot to mend", async ({ page }) => {
  await page.goto("#/daily");
  await editGame(page, ({ battle }) => {
    battle.second_fleet = "Carrier 5,4,1 horizontal; Submarine 9,2,0 horizontal";
    battle.moves = "9,3,0 5,4,1 5,5,1";
  });
  await fire(page, "5,8,1");
  await link(page, "Review").click();
  await expect(page.getByText("Its chance of sinking a ship is 0%, and another shot’s is 100%.")).toBeVisible();
  await button(page, "Shot 3").click();
  await expect(status(page)).toContainText("Blunder This whole shot was wasted");
});

test("a phone has a long lesson and its first moment’s button on one screen", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await reviewRepeat(page);
  await expect(heading(page, "Admiral remembered where you hide.")).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Find the better shot").first()).toBeInViewport({ ratio: 1 });
});

test("a review grades each shot, and steps by button, key or log, for either side", async ({ page }) => {
  await reviewWin(page);
  await button(page, "Every shot").click();
  await expect(status(page)).toBeInViewport();
  await expect(status(page)).toContainText(
    /Shot 1 of 4: 1,1,0 miss\..*About \d+% of this shot was wasted\. The best shot was \d/,
  );
  await button(page, "Next").click();
  await expect(status(page)).toContainText("Shot 2 of 4");
  await page.keyboard.press("ArrowRight");
  await expect(status(page)).toContainText("Shot 3 of 4");
  await expect(cells(page, "Enemy surface", "hit")).toHaveCount(3);
  await button(page, /^4\. 8,8,0/).click();
  await page.keyboard.press("ArrowLeft");
  await button(page, "Previous").click();
  await page.reload();
  await expect(status(page)).toContainText("Shot 2 of 4");

  await expect(page.getByRole("definition").first()).toHaveText(/^\d\d?%$/);
  await expect(score(page, "Shots fired")).toHaveText("4");
  await expect(page.getByRole("img", { name: /Shots still needed/ })).toBeVisible();
  await expect(heading(page, "How well your fleet was hidden")).toBeVisible();

  await radio(page, "Cadet").check();
  await expect(status(page)).toContainText("Shot 1 of 3: 9,9,1 miss");
});

test("trying again starts from that shot, leads back, and counts in no history", async ({ page }) => {
  await reviewWin(page);
  await button(page, /^3\. 5,5,1/).click();
  await button(page, "Try again from here").first().click();
  await expect(logRows(page)).toHaveCount(2);
  await expect(cells(page, "Enemy surface", "hit")).toHaveCount(3);
  await fire(page, "8,8,0", "5,6,1");
  await expect(heading(page, "Fleet sunk")).toBeVisible();
  await link(page, "Back to the review").click();
  await expect(status(page)).toContainText("Shot 3 of 4");

  await goTo(page, "History");
  await expect(heading(page, "1 finished game")).toBeVisible();
});
