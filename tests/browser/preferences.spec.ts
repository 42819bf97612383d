import { expect, test } from "./support/fixtures";
import {
  awaitReply,
  button,
  choosePace,
  fire,
  goTo,
  heading,
  link,
  playAsGuest,
  playOutcomes,
  quitRps,
  radio,
  startBattle,
  startRps,
  status,
} from "./support/player";

const PAPER = { light: "rgb(246, 241, 230)", dark: "rgb(12, 22, 34)" };

test("the theme follows the system until one is chosen", async ({ page }) => {
  const body = page.locator("body");
  await playAsGuest(page);
  await expect(body).toHaveCSS("background-color", PAPER.light);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(body).toHaveCSS("background-color", PAPER.dark);

  await goTo(page, "Settings");
  await radio(page, "Light").check();
  await expect(body).toHaveCSS("background-color", PAPER.light);
  await radio(page, "Dark").check();
  await page.emulateMedia({ colorScheme: "light" });
  await page.reload();
  await expect(radio(page, "Dark")).toBeChecked();
  await expect(body).toHaveCSS("background-color", PAPER.dark);
});

test("there is no sound until it is turned on", async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      sessionStorage.notes = Number(sessionStorage.notes ?? 0) + 1;
      start.call(this, when);
    };
  });
  const notes = () => page.evaluate(() => Number(sessionStorage.notes ?? 0));
  await playAsGuest(page);
  await startRps(page);
  await playOutcomes(page, "win");
  expect(await notes()).toBe(0);

  await goTo(page, "Settings");
  await page.getByRole("checkbox", { name: "Sound" }).check();
  await page.goBack();
  await page.reload();
  await expect(heading(page, "Round 2")).toBeVisible();
  const before = await notes();
  await playOutcomes(page, "win");
  expect(await notes()).toBeGreaterThan(before);
});

test("the computer replies at the chosen pace, and Fire is marked as waiting until then", async ({ page }) => {
  await page.clock.install({ time: "2030-01-01T12:00:00Z" });
  await playAsGuest(page);
  await choosePace(page, "Relaxed");
  await startBattle(page);
  await page.clock.pauseAt("2030-01-01T13:00:00Z");

  await fire(page, "1,1,1");
  await page.clock.runFor(1000);
  await expect(button(page, "Fire")).toHaveAttribute("aria-disabled", "true");
  await expect(status(page)).not.toContainText("Cadet fired");
  await page.clock.runFor(500);
  await expect(status(page)).toContainText("Cadet fired");
  await expect(button(page, "Fire")).toBeEnabled();

  await choosePace(page, "Instant");
  await page.goBack();
  await fire(page, "9,9,1");
  await page.clock.runFor(10);
  await awaitReply(page);
});

test("the last choices for a game are remembered", async ({ page }) => {
  await playAsGuest(page);
  await startRps(page, "Dice", "First to 5");
  await quitRps(page);
  await page.reload();
  await link(page, "New game").click();
  await expect(radio(page, "Dice")).toBeChecked();
  await expect(radio(page, "First to 5")).toBeChecked();
});
