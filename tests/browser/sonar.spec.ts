// Sonar on the screen: the ranges, the daily Sonar, and the rating.

import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import {
  awaitReply,
  button,
  fire,
  goTo,
  grid,
  heading,
  link,
  logRows,
  playAsGuest,
  sharedText,
  startBattle,
  status,
  useTool,
  winBattle,
} from "./support/player";
import { hideFleetAt } from "./support/saved";

const waterOf = (page: Page, name: string) => page.locator(".water").filter({ has: grid(page, name) });

test("each range is told, logged and kept at both depths, and only a hint shades the water", async ({ page }) => {
  await playAsGuest(page);
  await startBattle(page, "Sonar");
  await hideFleetAt(page, "Carrier 2,5,1 horizontal; Submarine 8,3,0 horizontal");
  await expect(page.getByText("how far away")).toBeVisible();
  await fire(page, "6,8,1");
  await expect(status(page)).toContainText("miss. Ship at range 3.");
  await expect(page.getByText("on the ring")).toBeVisible();
  await fire(page, "8,4,1");
  await awaitReply(page);
  await page.reload();
  for (const depth of ["Enemy surface", "Enemy subsea"]) {
    await expect(waterOf(page, depth).locator(".ping-number")).toHaveText(["3", "0"]);
  }
  await expect(logRows(page).first()).toContainText(/8,4,1 miss, range 0.*range \d/);
  await useTool(page, "Read board");
  await expect(status(page)).toContainText("A ship is at range 0 from 8,4.");

  await expect(page.locator(".ruled-out")).toHaveCount(0);
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("the ring of shot 2");
  await expect(waterOf(page, "Enemy subsea").locator(".ruled-out")).toBeVisible();
});

test("the daily Sonar is one press from the first screen, and its result leads a friend to it", async ({
  page,
  newProfile,
}) => {
  await page.goto("./");
  await link(page, "Daily Sonar").click();
  await winBattle(page);
  const result = await sharedText(page, "Result to share");
  expect(result).toMatch(/daily Sonar [\d-]+\n.*par \(6\)\n[🔵🔶💥]+\n/u);

  const friend = await (await newProfile()).newPage();
  await friend.goto(result.split("\n").at(-1) ?? "");
  await expect(friend).toHaveURL(page.url());
  await goTo(page, "Games");
  await link(page, "Daily hunt").click();
  await expect(page).toHaveURL(/daily-\d/);
});

test("an ending shows the rating, which Progress has too, with the best score and a medal", async ({ page }) => {
  await page.goto("#/sonar/2026-12-25");
  await winBattle(page);
  await expect(page.getByText(/^Sonar rating: [\d,]+$/)).toBeVisible();
  await page.goto("#/sonar/2026-12-26");
  await winBattle(page);
  const news = page.getByText(/^Sonar rating: [\d,]+, (up|down|no change)/);
  const rating = await news.locator("b").innerText();

  await goTo(page, "Progress");
  await expect(heading(page, "Progress")).toBeFocused();
  const region = page.getByRole("region", { name: "Rating" });
  await expect(region.getByRole("figure")).toContainText(new RegExp(`Oldest first: [\\d,]+, ${rating}\\.`));
  await expect(region).toContainText(/searching/);
  await expect(page.getByRole("row", { name: /^Fewest shots to win in Sonar \d$/ })).toBeVisible();
  const medals = page.getByRole("region", { name: "Goals" }).getByRole("listitem");
  await expect(medals.filter({ hasText: "Sink the daily fleet" })).toContainText("Earned");
  const undrawn = await medals
    .locator("use")
    .evaluateAll((all) => all.map((use) => use.getAttribute("href") ?? "").filter((id) => !document.querySelector(id)));
  expect(undrawn).toEqual([]);
});
