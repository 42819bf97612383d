import { expect, test } from "./support/fixtures";
import { activate } from "./support/keyboard";
import {
  awaitReply,
  button,
  field,
  fire,
  goTo,
  heading,
  link,
  placeFleet,
  playAsGuest,
  quitRps,
  resign,
  startBattle,
  startGame,
  startRps,
} from "./support/player";
import { elapse, TIME_TO_LOOK } from "./support/presses";

test("each new screen gives the focus to its start, and names the tab", async ({ page }) => {
  await page.goto("./");
  await button(page, "Log in").click();
  await expect(field(page, "User name")).toBeFocused();
  await button(page, "Play as guest").click();
  await expect(heading(page, "Choose a game")).toBeFocused();
  await goTo(page, "Settings");
  await expect(heading(page, "Settings")).toBeFocused();
  await expect(page).toHaveTitle("Settings · Second Guess");
  await page.goBack();
  await expect(heading(page, "Choose a game")).toBeFocused();

  await startRps(page);
  await quitRps(page);
  await expect(heading(page, "No rounds played")).toBeFocused();
  await startGame(page, "#/battleship");
  await expect(page.getByRole("group", { name: "Place your fleet" })).toBeFocused();
  await placeFleet(page);
  await button(page, "Start battle").click();
  await expect(heading(page, "Battleship+")).toBeFocused();
  await fire(page, "5,5,1");
  await awaitReply(page);
  await expect(field(page, "Target")).toBeFocused();
  await resign(page);
  await expect(heading(page, "Computer wins")).toBeFocused();
});

test("a dialog opens on its safe answer, and gives the focus back", async ({ page }) => {
  await page.goto("#/daily");
  await activate(page, button(page, "Resign"));
  await expect(button(page, "Keep playing")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(button(page, "Resign")).toBeFocused();

  await activate(page, button(page, "Rules"));
  await elapse(page, TIME_TO_LOOK);
  await activate(page, button(page.getByRole("dialog", { name: "How to play" }), "Close"));
  await expect(button(page, "Rules")).toBeFocused();
});

test("every tab stop of a battle shows that it has the focus", async ({ page }) => {
  await playAsGuest(page);
  await startBattle(page);
  await fire(page, "5,5,1");
  await link(page, "Second Guess").focus();
  do {
    await page.keyboard.press("Tab");
    await expect(page.locator(":focus")).toHaveCSS("outline-style", "solid");
    await expect(page.locator(":focus")).toBeInViewport();
  } while (!(await link(page, "How to check").evaluate((last) => last.matches(":focus"))));
});
