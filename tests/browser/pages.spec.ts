// What the pages around the games show first, and that each has one main button.

import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import {
  button,
  field,
  fire,
  goTo,
  heading,
  link,
  playAsGuest,
  playOutcomes,
  register,
  startRps,
  status,
} from "./support/player";
import { editGame } from "./support/saved";
import { exportBackup } from "./support/storage";

const mainButtons = (page: Page) => page.locator(".primary:visible");

test("a phone’s first screen has both games above the login, with no scrolling", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await page.goto("./");
  const inOrder = [button(page, "Quick match"), field(page, "User name"), field(page, "Import backup")];
  for (const part of [...inOrder, button(page, "Quick battle"), button(page, "Log in")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  const tops = await Promise.all(inOrder.map((part) => part.evaluate((it) => it.getBoundingClientRect().top)));
  expect(tops).toEqual([...tops].sort((one, other) => one - other));
});

test("a click on the words Import backup opens the file chooser", async ({ page }) => {
  await page.goto("./");
  const chooser = page.waitForEvent("filechooser");
  // The transparent input lies over its label, which Playwright would take for an obstacle.
  await page.getByText("Import backup").click({ force: true });
  expect(await (await chooser).element().getAttribute("id")).toBe("backup");
});

test("each page has one main button", async ({ page }) => {
  await page.goto("./");
  await expect(mainButtons(page)).toHaveText(["Quick battle"]);
  await register(page);
  await button(page, "I have saved it").click();
  await expect(mainButtons(page)).toHaveText(["Quick battle"]);
  for (const [address, name] of Object.entries({
    "#/battleship": "Start game",
    "#/friends": "Challenge a friend",
    "#/settings": "Export backup",
    "#/calendar/2026-11-01": /Nov 30, 2026/,
  })) {
    await page.goto(address);
    await expect(mainButtons(page)).toHaveText([name]);
  }
});

test("the export notice can be closed, and the page keeps the focus", async ({ page }) => {
  await playAsGuest(page);
  await goTo(page, "Settings");
  await exportBackup(page);
  await expect(status(page)).toContainText("backup");
  await button(page, "Hide this message").click();
  await expect(status(page)).toBeEmpty();
  await expect(button(page, "Hide this message")).toHaveCount(0);
  await expect(heading(page, "Settings")).toBeFocused();
});

test("the history draws the record and the opponent’s face, and keeps a score on one line", async ({ page }) => {
  await playAsGuest(page);
  await startRps(page, "First to 3");
  await playOutcomes(page, "loss", "loss", "loss");
  await goTo(page, "History");
  await expect(page.locator(".record-bar")).toBeVisible();
  const game = page.getByRole("row").filter({ has: link(page, "Review") });
  await expect(game.locator(".portrait")).toBeVisible();
  const linesWithNoRoom = await game.getByText("0–3").evaluate((score) => {
    Object.assign(score.parentElement?.style ?? {}, { display: "block", width: "0" });
    return score.getClientRects().length;
  });
  expect(linesWithNoRoom).toBe(1);
});

test("a goal that a review earns is shown with its lesson", async ({ page }) => {
  await page.goto("#/daily");
  // Each of these shots is the one that a hint would give.
  await editGame(page, ({ battle }) => {
    battle.second_fleet = "Carrier 5,2,1 horizontal; Submarine 8,7,0 horizontal";
    battle.moves = "5,6 6,3 4,4,0 7,7,0";
  });
  await fire(page, "7,8,0");
  await link(page, "Review").click();
  await expect(status(page)).toContainText(/Shot 1 of.*90% accuracy/);
  await expect(page.getByText("90% accuracy").first()).toBeInViewport({ ratio: 1 });
});
