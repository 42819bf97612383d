import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { activate, typeInto } from "./support/keyboard";
import {
  alert,
  awaitReply,
  button,
  field,
  fire,
  heading,
  playAsGuest,
  playRounds,
  startBattle,
  startGame,
  startRps,
  status,
} from "./support/player";
import { hideFleetAt } from "./support/saved";

/** Collects what is added to the status region, which is what a screen reader speaks. Each call takes what is new. */
async function listen(page: Page): Promise<() => Promise<string[]>> {
  await expect(status(page)).toHaveCount(1);
  const spoken = await status(page).evaluateHandle((region) => {
    const spoken: string[] = [];
    new MutationObserver((changes) => {
      const added = changes.flatMap((change) =>
        change.type === "childList" ? [...change.addedNodes] : [change.target],
      );
      const outermost = [...new Set(added)].filter((node) => !added.some((other) => other.contains(node.parentNode)));
      spoken.push(...outermost.map((node) => node.textContent?.trim() ?? ""));
    }).observe(region, { childList: true, characterData: true, subtree: true });
    return spoken;
  });
  return () => spoken.evaluate((spoken) => spoken.splice(0));
}

test.beforeEach(({ page }) => playAsGuest(page));

test("a battle is won by typing and listening, and each result is spoken once", async ({ page }) => {
  const reply = expect.stringMatching(/^Cadet fired at \d+,\d+,\d: (hit|miss)/);
  await startGame(page, "#/battleship");
  await expect(status(page)).toHaveText("Place the Carrier: 4 cells, horizontal, on the surface only.");
  await typeInto(page, field(page, "Position"), "2 2 1\n");
  await expect(status(page)).toContainText("Carrier placed at 2,2,1, horizontal. Place the Submarine");
  await page.keyboard.type("7 5 0\n");
  await activate(page, button(page, "Start battle"));
  await expect(field(page, "Target")).toBeVisible();
  await hideFleetAt(page, "Carrier 5,2,1 horizontal; Submarine 8,7,0 horizontal");
  const heard = await listen(page);

  await typeInto(page, field(page, "Target"), "5 2 1\n");
  await awaitReply(page);
  expect(await heard()).toEqual(["You fired at 5,2,1: hit at 5,2 and 5,3.", reply]);

  await activate(page, button(page, "Read board"));
  await expect(status(page)).toContainText("Afloat");
  expect(await heard()).toEqual([
    "Afloat: Carrier and Submarine. Hits on ships still afloat: 5,2,1 and 5,3,1. " +
      "Largest unsearched surface area: rows 1 to 10, columns 4 to 10. " +
      "Largest unsearched subsea area: rows 1 to 10, columns 1 to 10.",
  ]);

  await typeInto(page, field(page, "Target"), "0 0 0\n");
  await expect(alert(page)).toBeVisible();
  expect(await heard()).toEqual([]);

  await typeInto(page, field(page, "Target"), "5 5 1\n");
  await expect(status(page)).toContainText("sunk Carrier");
  await awaitReply(page);
  expect(await heard()).toEqual(["You fired at 5,5,1: hit at 5,4 and 5,5, sunk Carrier.", reply]);

  await page.keyboard.type("8 8 0\n");
  await expect(heading(page, "You win")).toBeFocused();
  expect((await heard()).sort()).toEqual([
    "You fired at 8,8,0: hit at 8,7 and 8,8 and 8,9, sunk Submarine.",
    "You win.",
  ]);
});

test("a reply is spoken even when the next shot comes before it", async ({ page }) => {
  await page.clock.install({ time: "2030-01-01T12:00:00Z" });
  await startBattle(page);
  await page.clock.pauseAt("2030-01-01T13:00:00Z");
  const heard = await listen(page);
  await fire(page, "2,2,0", "8,8,0");
  await page.clock.resume();
  await awaitReply(page);
  const openings = (await heard()).map((sentence) => sentence.split(" at ")[0]);
  expect(openings.sort()).toEqual(["Cadet fired", "Cadet fired", "You fired", "You fired"]);
});

test("each round is spoken once, even when it repeats the last", async ({ page }) => {
  await startRps(page);
  await page.keyboard.press("r");
  await expect(heading(page, "Round 2")).toBeVisible();
  const heard = await listen(page);
  await playRounds(page, "Rock", "Rock");
  expect(await heard()).toEqual(Array(2).fill("Computer played Paper. Paper covers Rock: you lose the round."));
});
