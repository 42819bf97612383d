import { expect, test } from "./support/fixtures";
import { LANGUAGES, switchLanguage } from "./support/languages";
import {
  alert,
  button,
  heading,
  playAsGuest,
  playOutcomes,
  quitMatch,
  score,
  startRps,
  status,
} from "./support/player";

test.beforeEach(({ page }) => playAsGuest(page));

test("letters of either case play and quit, and Tally beats the favourite", async ({ page }) => {
  await startRps(page);
  await page.keyboard.type("pP");
  await expect(status(page)).toContainText("Computer played Scissors");
  await page.keyboard.type("rRrs");
  await expect(status(page)).toContainText("Computer played Paper");
  await page.keyboard.type("SQ");
  await expect(score(page, "Rock")).toHaveText("3");
  await expect(score(page, "Paper")).toHaveText("2");
  await expect(score(page, "Scissors")).toHaveText("2");
});

test("Space is no entry", async ({ page }) => {
  await startRps(page);
  await page.keyboard.press("Space");
  await expect(heading(page, "Round 1")).toBeVisible();
  await expect(alert(page)).toHaveCount(0);
});

test("an invalid entry is reported and costs no round", async ({ page }) => {
  await startRps(page);
  for (const key of ["ArrowDown", "Shift", "Alt+p", "Tab"]) await page.keyboard.press(key);
  await expect(alert(page)).toHaveCount(0);
  await page.keyboard.press("x");
  await expect(page.getByRole("region", { name: "Round 1" })).toHaveAccessibleDescription(/“x” is invalid/);
  await expect(alert(page)).toContainText("Press R for Rock");
  await page.keyboard.press("r");
  await expect(heading(page, "Round 2")).toBeVisible();
  await expect(alert(page)).toHaveCount(0);
});

test("a first-to match ends at its goal, and quitting one early is a loss", async ({ page }) => {
  await startRps(page, "First to 3");
  await playOutcomes(page, "win", "loss", "tie", "win", "win");
  await expect(heading(page, "You win")).toBeVisible();

  await button(page, "Rematch").click();
  await playOutcomes(page, "loss", "loss", "loss");
  await expect(heading(page, "Computer wins")).toBeVisible();

  await button(page, "Rematch").click();
  await playOutcomes(page, "win", "win");
  await quitMatch(page);
  await expect(page.getByText("so it counts as a loss")).toBeVisible();
});

test("the latest five rounds are shown with both weapons and who won", async ({ page }) => {
  const history = page.getByRole("group", { name: "Latest rounds" }).getByRole("img", { name: /^Round/ });
  await startRps(page);
  await expect(history).toHaveCount(0);
  const played = await playOutcomes(page, "tie", "tie", "tie", "win", "loss", "tie");
  await expect(history).toHaveCount(5);
  await expect(history.first()).toHaveAccessibleName(/^Round 2:/);
  const [, , , winner, loser, tied] = played;
  const beats = { Rock: "Scissors", Paper: "Rock", Scissors: "Paper" } as const;
  await expect(history.nth(2)).toHaveAccessibleName(`Round 4: your ${winner} beat ${beats[winner]}.`);
  await expect(history.nth(3)).toHaveAccessibleName(`Round 5: your ${loser} lost to ${beats[beats[loser]]}.`);
  await expect(history.nth(4)).toHaveAccessibleName(`Round 6: you both played ${tied}.`);
  await expect(history).toHaveText(["T", "T", "W", "L", "T"]);
});

for (const [width, height] of [
  [320, 568],
  [390, 664],
  [844, 340],
  [1280, 720],
]) {
  test(`at ${width}×${height} a round needs no scrolling, and no message moves the weapons`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await startRps(page, "Mind Reader");
    const placeOfWeapons = () => page.locator(".weapons").boundingBox();
    const firstPlace = await placeOfWeapons();

    // A strict cycle makes Mind Reader give its longest reasons.
    await page.keyboard.type("rps".repeat(7));
    await expect(heading(page, "Round 22")).toBeVisible();
    await page.keyboard.press("x");
    await expect(alert(page)).toBeVisible();
    for (const language of LANGUAGES) {
      await switchLanguage(page, language);
      expect.soft(await placeOfWeapons(), language).toEqual(firstPlace);
      expect.soft(await page.evaluate(() => document.documentElement.scrollHeight), language).toBe(height);
    }
  });
}
