import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { button, cell, cells, fire, heading, link, playAsGuest, playOutcomes, sharedText } from "./support/player";
import { giveStars, savedGame } from "./support/saved";
import { readFleet, shotsToSink } from "./support/ships";

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true };

async function expectToFit(page: Page, moment: string): Promise<void> {
  const overflow = await page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
  expect.soft(overflow, moment).toBe(0);
}

/** Fires at every cell of the fleet that is still unknown, by reading the fleet from storage. */
async function sinkWhatIsLeft(page: Page): Promise<void> {
  const { second_fleet } = (await savedGame(page)).battle;
  for (const { cells } of readFleet(second_fleet)) {
    for (const [place, [row, column, depth]] of cells.entries()) {
      const name = await cell(page, depth === 0 ? "Enemy subsea" : "Enemy surface", row, column).ariaSnapshot();
      if (name.includes("unknown")) await fire(page, String((depth !== undefined && cells[place + 1]) || cells[place]));
    }
  }
}

/** Plays the open mission to its end. A fleet that is hidden at random may be sunk. */
async function playMission(page: Page): Promise<void> {
  const game = await savedGame(page);
  if ("placing" in game) {
    await expect(page.getByText("Its first shots:")).toBeAttached();
    await button(page, "Random fleet").click();
    await button(page, "Start battle").click();
    await button(page, "Skip to the end").click();
    await expect(heading(page, /^Your fleet/)).toBeFocused();
  } else if ("rps" in game) {
    await playOutcomes(page, ...Array(10).fill("win"));
    await expect(heading(page, "Cracked!")).toBeFocused();
    await expect(page.getByText("The rule:")).toBeVisible();
  } else {
    await sinkWhatIsLeft(page);
    await expect(heading(page, "Fleet sunk")).toBeFocused();
  }
}

test("the next mission is one press away, from the games screen to the last rival", async ({ page }) => {
  test.slow();
  await playAsGuest(page);
  for (let number = 1; number <= 24; number++) {
    await link(page, "Next mission").click();
    const brief = page.getByRole("region", { name: `Mission ${number}`, exact: true });
    await expect(brief.getByRole("listitem")).toHaveCount(3);
    await expectToFit(page, `mission ${number}`);
    await playMission(page);
    await expectToFit(page, `the end of mission ${number}`);
  }
  await link(page, "Voyage").click();
  await expect(page.getByRole("link", { name: /^Mission \d+: / })).toHaveCount(24);
  await expect(page.getByRole("listitem").last().getByRole("img")).toHaveAccessibleName("3 of 3 stars");
});

test("a closed chapter says how to open it", async ({ page }) => {
  await page.goto("#/voyage");
  await link(page, "Mission 7: Change of Watch").click();
  await expect(page.getByRole("status")).toContainText("Mission 7 is not open yet");
  await page.goto("#/voyage/1");
  await giveStars(page, ["clockwork", "islands", "ping", "limpet"]);
  await page.goto("#/voyage/7");
  await expect(heading(page, "Mission 7")).toBeVisible();
});

test("a screen reader is told of islands, wrecks and the shot that missed a star", async ({ page }) => {
  await page.goto("#/voyage/3");
  expect(await cells(page, "Enemy subsea", "island").count()).toBeGreaterThanOrEqual(24);
  await page.goto("#/voyage/6");
  await expect(page.getByText(/^Earlier fleet \d: Carrier from [\d,]+ to [\d,]+, Submarine from/)).toHaveCount(3);
  await fire(page, "5,5,1", ...shotsToSink(readFleet((await savedGame(page)).battle.second_fleet)));
  await expect(page.getByRole("listitem").filter({ hasText: "could hide" })).toContainText("(not at shot 1)");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the mind test is one tap away, and its text leads a friend to it", async ({ page, newProfile }) => {
    await page.goto("./");
    await link(page, "Can you be random?").tap();
    for (let round = 1; round <= 50; round++) {
      await expect(heading(page, `Round ${round}`)).toBeVisible();
      await expect(page.getByText(new RegExp(`^Guessed \\d+ of ${round - 1}$`))).toBeVisible();
      await button(page, "Paper").tap();
    }
    await expect(heading(page, /^Guessed \d+ of 50$/)).toBeVisible();
    await page.reload();
    await expect(page.getByText("Mind Reader read you.")).toBeVisible();
    await expect(page.getByText("You played Paper 50 times out of 50.")).toBeVisible();
    await expectToFit(page, "the card");

    const friend = await (await newProfile()).newPage();
    await friend.goto((await sharedText(page, "Result to share")).split("\n").at(-1) ?? "");
    await expect(heading(friend, "Round 1")).toBeVisible();
  });

  test("each kind of mission fits the screen, and is played by touch", async ({ page }) => {
    await page.goto("#/voyage");
    await link(page, "Mission 2: Clockwork").tap();
    await button(page, "Rock").tap();
    await expect(page.getByText("Left 29")).toBeVisible();
    await expectToFit(page, "a machine");
    await page.goto("#/voyage/4");
    await expect(button(page, "Start battle")).toBeVisible();
    await expectToFit(page, "hiding");
    await page.goto("#/voyage/6");
    await cell(page, "Enemy surface", 2, 2).tap();
    await button(page, "Fire").tap();
    await expect(page.getByText("25 shots left")).toBeVisible();
    await expectToFit(page, "a hunt");
  });
});
