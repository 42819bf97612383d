// The ways in which a move is made: dragging, typing and keys.

import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { resize } from "./support/inspect";
import {
  alert,
  button,
  cell,
  cells,
  field,
  fire,
  grid,
  heading,
  logRows,
  openMenu,
  placeFleet,
  playAsGuest,
  positionField,
  radio,
  startGame,
  startRps,
  status,
} from "./support/player";
import { type Spot, tap } from "./support/presses";

test.use({ contextOptions: { reducedMotion: "no-preference" } });

async function centre(part: Locator): Promise<Spot> {
  const box = await part.boundingBox();
  if (!box) throw new Error(`${part} is not shown`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

async function startPlacing(page: Page): Promise<void> {
  await playAsGuest(page);
  await startGame(page, "#/battleship");
  await placeFleet(page);
}

test("a mouse drags a ship, even to the other depth, and Turn turns it where it lies", async ({ page }) => {
  await startPlacing(page);
  await cell(page, "Your subsea", 7, 6).dragTo(cell(page, "Your surface", 5, 5));
  await expect(status(page)).toContainText("Submarine placed at 5,4,1, horizontal");
  await button(page, "Turn").click();
  await expect(status(page)).toContainText("Submarine placed at 5,4,1, vertical");
  await expect(radio(page, "Vertical")).toBeChecked();
  await cell(page, "Your surface", 2, 2).dragTo(cell(page, "Your surface", 6, 2));
  await expect(alert(page)).toContainText("would overlap");
  await expect(cell(page, "Your surface", 2, 2)).toHaveAccessibleName(/Carrier/);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test("a finger drags a ship without scrolling the page, and turns it", async ({ page }) => {
    await startPlacing(page);
    await page.getByRole("tab", { name: "Surface" }).click();
    const [from, to] = [await centre(cell(page, "Your surface", 2, 3)), await centre(cell(page, "Your surface", 6, 5))];
    const finger = await page.context().newCDPSession(page);
    await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    await finger.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: from.x, y: to.y }] });
    await finger.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
    await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(status(page)).toContainText("Carrier placed at 6,4,1, horizontal");
    await tap(button(page, "Turn"));
    await expect(status(page)).toContainText("Carrier placed at 6,4,1, vertical");
  });

  test("B7 is row 2, column 7, at the depth in view", async ({ page }) => {
    await page.goto("#/daily");
    await page.getByRole("tab", { name: "Subsea" }).click();
    await (await positionField(page, "Target")).fill("b7");
    await button(page, "Fire").click();
    await expect(status(page)).toContainText("You fired at 2,7,0");
  });

  test("Quit is in the menu, clear of the weapons", async ({ page }) => {
    await page.goto("#/quick/match");
    await expect(button(page, /^Paper/)).toBeVisible();
    await expect(button(page, /^Quit/)).toBeHidden();
    await openMenu(page);
    await expect(button(page, /^Quit/)).toBeInViewport({ ratio: 1 });
  });
});

test("a reload keeps the ship in hand and its direction", async ({ page }) => {
  await playAsGuest(page);
  await startGame(page, "#/battleship");
  await radio(page, "Submarine").check();
  await radio(page, "Vertical").check();
  await page.reload();
  await cell(page, "Your subsea", 1, 1).click();
  await expect(cell(page, "Your subsea", 3, 1)).toHaveAccessibleName(/Submarine/);
});

test("a hint just after a shot does not hide the reply, and a reload keeps it", async ({ page }) => {
  await playAsGuest(page);
  await page.goto("#/quick/battle");
  await expect(field(page, "Target")).toBeVisible();
  // The computer's pause never ends by itself, so only the hint can bring on the reply.
  await page.evaluate(() => {
    const wait = window.setTimeout;
    Object.assign(window, { setTimeout: (run: () => void, delay = 0) => (delay > 100 ? 0 : wait(run, delay)) });
  });
  await fire(page, "1,1,1");
  await button(page, "Hint").click();
  await expect(status(page)).toContainText(/Cadet fired at .* Hint: fire at/);
  const hinted = await field(page, "Target").inputValue();
  await page.reload();
  await expect(field(page, "Target")).toHaveValue(hinted);
});

test("the whole log can be reached", async ({ page }) => {
  await page.goto("#/quick/classic");
  await fire(page, ...Array.from({ length: 16 }, (_, shot) => `${(shot % 8) + 1},${shot < 8 ? 1 : 9}`));
  await page.getByRole("group", { name: "Shots so far" }).press("End");
  await expect(logRows(page).last()).toBeInViewport({ ratio: 0.9 });
  await expect(cells(page, "Enemy surface", "unknown")).toHaveCount(84);
});

test("the letter keys work wherever the focus is and on any layout, but not in a dialog", async ({ page }) => {
  await playAsGuest(page);
  await startRps(page);
  await button(page, "Rules").click();
  await page.keyboard.press("r");
  await button(page, "Close").click();
  await page.keyboard.press("p");
  await expect(heading(page, "Round 2")).toBeVisible();
  await page.mouse.click(5, 400);
  await page.keyboard.press("s");
  await expect(heading(page, "Round 3")).toBeVisible();
  await page.locator("body").dispatchEvent("keydown", { key: "к", code: "KeyR" });
  await expect(heading(page, "Round 4")).toBeVisible();

  await page.goto("#/settings");
  await page.getByRole("checkbox", { name: "letter keys" }).uncheck();
  await page.goBack();
  await expect(heading(page, "Round 4")).toBeVisible();
  await page.keyboard.press("q");
  await button(page, /^Rock/).click();
  await expect(heading(page, "Round 5")).toBeVisible();
});

test("zooming never makes the board smaller", async ({ page }) => {
  for (const address of ["#/quick/battle", "#/daily"]) {
    await page.goto(address);
    for (const [width, height] of [
      [1280, 720],
      [1366, 650],
      [768, 1024],
      [390, 664],
      [390, 844],
    ]) {
      const sizes = [];
      for (const zoom of [1, 1.1, 1.25, 1.5, 2]) {
        await resize(page, { width: Math.round(width / zoom), height: Math.round(height / zoom) });
        sizes.push(((await grid(page, "Enemy surface").boundingBox())?.width ?? 0) * zoom);
      }
      // A window has a whole number of pixels, which can cost one or two.
      expect.soft(Math.min(...sizes), `${address} at ${width}×${height}: ${sizes}`).toBeGreaterThan(sizes[0] - 2);
    }
  }
});
