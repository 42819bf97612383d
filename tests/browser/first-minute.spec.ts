import { expect, test } from "./support/fixtures";
import {
  button,
  cell,
  cells,
  fire,
  heading,
  logIn,
  logOut,
  openMenu,
  register,
  resign,
  status,
  useTool,
} from "./support/player";
import { tap } from "./support/presses";

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

test("a newcomer’s third tap is a shot", async ({ page }) => {
  await page.goto("./");
  await expect(button(page, "Quick battle")).toBeInViewport({ ratio: 1 });
  await tap(button(page, "Quick battle"));
  await tap(cell(page, "Enemy surface", 9, 5));
  await expect(cells(page, "Enemy surface", "unknown")).toHaveCount(100);
  await tap(cell(page, "Enemy surface", 9, 5));
  await expect(status(page)).toContainText("You fired at 9,5,1");
  await expect(status(page)).toContainText("Cadet fired");
});

test("a newcomer’s second tap is a throw, in a match to 5", async ({ page }) => {
  await page.goto("./");
  await expect(button(page, "Quick match")).toBeInViewport({ ratio: 1 });
  await tap(button(page, "Quick match"));
  await tap(button(page, /^Rock/));
  await expect(status(page)).toContainText("Computer played");
  await expect(page.getByText("first to 5")).toBeAttached();
});

test("Classic is offered on the first screen", async ({ page }) => {
  await page.goto("./");
  await button(page, /normal Battleship/).click();
  await expect(cells(page, "Your surface", "Carrier")).toHaveCount(5);
});

test("where there is an account, a quick game first offers the login", async ({ page }) => {
  await register(page);
  await button(page, "Menu").click();
  await logOut(page);
  await button(page, "Quick match").click();
  await expect(page.getByText("Log in to keep this game")).toBeVisible();
  await logIn(page);
  await expect(heading(page, "Round 1")).toBeVisible();
});

test("the first battle teaches the blast, the depths and the Submarine, and can be skipped", async ({ page }) => {
  await page.goto("#/quick/battle");
  await expect(page.getByText("Each shot blasts")).toBeVisible();
  await fire(page, "1,1,1");
  await expect(page.getByText("A blast hits only one")).toBeVisible();
  await fire(page, "10,10,1");
  await expect(page.getByText("may hide below")).toBeVisible();
  await useTool(page, "Skip tips");
  await expect(page.getByText("may hide below")).toHaveCount(0);
  await resign(page);
  await page.goto("#/quick/battle");
  await expect(page.getByText("I just fire anywhere")).toBeVisible();
  await openMenu(page);
  await expect(button(page, "Skip tips")).toHaveCount(0);
});
