import { createHash } from "node:crypto";
import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { cell, heading, link, playAsGuest, playRounds, resign, startBattle, startRps, status } from "./support/player";
import { editGame, hideFleetAt, savedGame } from "./support/saved";
import { readFleet } from "./support/ships";

const HASH = /[0-9a-f]{64}/;

const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");

/** The latest seal, which is one press away from the game. */
async function seal(page: Page): Promise<string> {
  await link(page, "How to check").click();
  const hash = await page.getByRole("code").filter({ hasText: HASH }).first().innerText();
  await link(page, "Back to the game").click();
  return hash;
}

const opened = (page: Page) =>
  page
    .getByRole("code")
    .filter({ hasText: /^Second Guess/ })
    .innerText();

test.beforeEach(({ page }) => playAsGuest(page));

test("a round’s seal is the SHA-256 of a text that names the weapon played", async ({ page }) => {
  await startRps(page, "Dice");
  const before = await seal(page);
  await playRounds(page, "Rock");
  const played = (await status(page).innerText()).match(/Computer played (\w+)/)?.[1];
  expect(await seal(page)).not.toBe(before);

  await link(page, "How to check").click();
  const text = await opened(page);
  expect(text).toContain(`round 1: ${played}.`);
  expect(sha256(text)).toBe(before);
  await expect(page.getByText(`printf %s '${text}' | sha256sum`)).toBeVisible();
});

test("a battle’s seal is the SHA-256 of a text that names the fleet shown at the end", async ({ page }) => {
  await startBattle(page);
  const before = await seal(page);
  await resign(page);
  await expect(heading(page, "Computer wins")).toBeVisible();

  await link(page, "How to check").click();
  const text = await opened(page);
  await page.goBack();
  expect(sha256(text)).toBe(before);
  const fleet = readFleet(text.replace(/^.*fleet: |\. Nonce.*$/g, ""));
  expect(fleet.map((ship) => ship.name)).toEqual(["Carrier", "Submarine"]);
  for (const ship of fleet) {
    for (const [row, column, depth] of ship.cells) {
      const square = cell(page, depth ? "Enemy surface" : "Enemy subsea", row, column);
      await expect(square).toHaveAccessibleName(`Row ${row}, column ${column}: ${ship.name}`);
    }
  }
});

test("the page is the same whichever weapon is sealed", async ({ page }) => {
  await startRps(page, "Dice");
  const pages: string[] = [];
  for (const weapon of ["Rock", "Paper"] as const) {
    await editGame(page, ({ rps }) => {
      rps.sealed.weapon = weapon;
    });
    pages.push(await page.content());
  }
  expect(pages[0]).toBe(pages[1]);
  expect(pages[0]).not.toContain((await savedGame(page)).rps.sealed.nonce);
});

test("the page is the same wherever the enemy fleet lies", async ({ page }) => {
  await startBattle(page);
  await hideFleetAt(page, "Carrier 1,1,1 horizontal; Submarine 3,3,1 vertical");
  const first = await page.content();
  await hideFleetAt(page, "Carrier 6,9,1 vertical; Submarine 8,2,0 horizontal");
  expect(await page.content()).toBe(first);

  await link(page, "How to check").click();
  await expect(page.getByText("Still closed")).toBeVisible();
  expect(await page.content()).not.toContain((await savedGame(page)).battle.nonce);
});
