// Second presses that would cost a player something, and quick presses that are meant.

import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import {
  alert,
  button,
  cell,
  cells,
  dealBothFleets,
  field,
  fire,
  goTo,
  heading,
  link,
  logOut,
  logRows,
  MIRA,
  playAsGuest,
  positionField,
  register,
  score,
  startBattle,
  startGame,
  startRps,
  status,
  useTool,
} from "./support/player";
import {
  clickAgain,
  DOUBLE_PRESS,
  elapse,
  enterAfter,
  middleOf,
  type Spot,
  TIME_TO_LOOK,
  tap,
  tapAfter,
} from "./support/presses";
import { hiddenFleet } from "./support/saved";
import { shotsToSink } from "./support/ships";
import { stored } from "./support/storage";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

/** Moves a control under the finger, so that the worst case is tried whatever the layout. */
async function putAt(control: Locator, spot: Spot): Promise<void> {
  await control.evaluate((element, { x, y }) => {
    Object.assign(element.style, { position: "fixed", zIndex: "1000" });
    const box = element.getBoundingClientRect();
    element.style.translate = `${x - box.x - box.width / 2}px ${y - box.y - box.height / 2}px`;
    if (!element.contains(document.elementFromPoint(x, y))) throw new Error("It is not under the finger");
  }, spot);
}

/** Presses a control, and gives a way to press again in the same place. */
const MEANS = {
  finger: async (control: Locator) => {
    const spot = await tap(control);
    return (after: number) => tapAfter(control.page(), after, spot);
  },
  Enter: async (control: Locator) => {
    await control.focus();
    await enterAfter(control.page(), TIME_TO_LOOK);
    return (after: number) => enterAfter(control.page(), after);
  },
};

/** A press that had sent the form would have made it busy at once. */
async function expectAnswered(page: Page): Promise<void> {
  await expect(page.locator("[data-busy]")).toHaveCount(0);
}

async function fillWrongPassword(page: Page): Promise<void> {
  await register(page);
  await button(page, "Menu").click();
  await logOut(page);
  await field(page, "User name").fill(MIRA.name);
  await field(page, "Password").fill("Wrong#1234");
}

test("a run of taps on Delete account leaves the question open, and a later tap answers it", async ({ page }) => {
  await page.setViewportSize({ width: 768, height: 1024 });
  await register(page);
  await goTo(page, "Settings");
  const spot = await tap(button(page, "Delete account"));
  await putAt(button(page, "Yes, delete it"), spot);
  await tapAfter(page, 150, spot);
  await tapAfter(page, 300, { x: spot.x + 6, y: spot.y - 6 });
  for (let taps = 0; taps < 4; taps++) await tapAfter(page, 450, spot);
  await expect(page.getByRole("dialog")).toBeVisible();
  await tapAfter(page, 550, spot);
  await expect(heading(page, "Log in")).toBeVisible();
});

test("a run of clicks on Delete account leaves the question open, and a new click answers it", async ({ page }) => {
  await register(page);
  await goTo(page, "Settings");
  const spot = await middleOf(button(page, "Delete account"));
  await page.mouse.click(spot.x, spot.y);
  await putAt(button(page, "Yes, delete it"), spot);
  for (const clickCount of [2, 3, 4]) await clickAgain(page, clickCount);
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.mouse.click(spot.x, spot.y);
  await expect(heading(page, "Log in")).toBeVisible();
});

for (const [width, height] of [
  [1280, 560],
  [844, 340],
  [320, 568],
]) {
  test(`at ${width}×${height}, Yes never appears under the press that asked, so slow taps miss it`, async ({
    page,
  }) => {
    await register(page);
    await goTo(page, "Settings");
    await page.setViewportSize({ width, height });
    const opener = button(page, "Delete account");
    const yes = button(page, "Yes, delete it");
    await opener.press("Enter");
    const spot = await middleOf(yes);
    await page.keyboard.press("Escape");

    await putAt(opener, spot);
    for (let taps = 0; taps < 3; taps++) await tapAfter(page, TIME_TO_LOOK, spot);
    await expect(yes).toBeInViewport({ ratio: 1 });
    await expect(heading(page.getByRole("dialog"), /./)).toBeInViewport({ ratio: 1 });
    await tap(yes);
    await expect(heading(page, "Log in")).toBeVisible();
  });
}

async function startPassAndPlay(page: Page, rules: string): Promise<void> {
  await playAsGuest(page);
  await startGame(page, "#/pass-and-play", rules);
  await dealBothFleets(page);
}

for (const [width, height] of [
  [375, 553],
  [844, 340],
  [1280, 720],
]) {
  test(`at ${width}×${height}, the hand-over’s button never appears under the press that ended placing`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await playAsGuest(page);
    await startGame(page, "#/pass-and-play", "Classic");
    const spot = await middleOf(button(page, "Player 1 is ready"));
    await button(page, "Player 1 is ready").click();
    await button(page, "Random fleet").click();

    await putAt(button(page, "Start battle"), spot);
    await tapAfter(page, TIME_TO_LOOK, spot);
    await expect(heading(page, "Pass the device to Player 2")).toBeVisible();
    await tapAfter(page, 600, spot);
    await expect(button(page, "Player 2 is ready")).toBeInViewport();
    await expect(page.getByRole("grid")).toHaveCount(0);
  });
}

async function expectOneShotAndSecondPlayersTurn(page: Page): Promise<void> {
  await expect(page.getByText("Player 2’s turn", { exact: true })).toBeVisible();
  await expect(cells(page, "Enemy surface", "unknown")).toHaveCount(100);
}

test("a triple click on a cell does not fire the other player’s shot", async ({ page }) => {
  await startPassAndPlay(page, "Classic");
  const spot = await middleOf(cell(page, "Enemy surface", 10, 5));
  await page.mouse.click(spot.x, spot.y);
  for (const clickCount of [2, 3]) await clickAgain(page, clickCount);
  await expectOneShotAndSecondPlayersTurn(page);
});

test("a triple click costs one try at a password", async ({ page }) => {
  await fillWrongPassword(page);
  await button(page, "Log in").click();
  await expect(alert(page)).toContainText("2 tries left");
  await button(page, "Log in").hover();
  for (const clickCount of [2, 3]) await clickAgain(page, clickCount);
  await expectAnswered(page);
  await expect(alert(page)).toContainText("2 tries left");
});

test("the button that ends an unfinished game never appears under the press that asked for a new one", async ({
  page,
}) => {
  await page.goto("#/quick/classic");
  await fire(page, "1,1");
  await goTo(page, "Games");
  await button(page, "Quick battle").press("Enter");
  const spot = await middleOf(button(page, "New game"));
  await page.goBack();
  await putAt(button(page, "Quick battle"), spot);
  for (let taps = 0; taps < 3; taps++) await tapAfter(page, TIME_TO_LOOK, spot);
  await expect(heading(page, "You have an unfinished game")).toBeVisible();
  await expect(button(page, "New game")).toBeInViewport({ ratio: 1 });
});

test("a run of clicks on a weapon throws with all but the second", async ({ page }) => {
  await playAsGuest(page);
  await startRps(page);
  await button(page, /^Rock/).click({ clickCount: 5 });
  await expect(heading(page, "Round 5")).toBeVisible();
});

for (const [rules, by] of [
  ["Classic", "Fire"],
  ["Classic", "a cell"],
  ["Battleship\\+", "a cell"],
]) {
  test(`a double-tap on ${by} does not fire the other player’s shot, in ${rules.replace("\\", "")}`, async ({
    page,
  }) => {
    await startPassAndPlay(page, rules);
    const target = cell(page, "Enemy surface", 10, 5);
    await tap(target);
    const spot = await tap(by === "Fire" ? button(page, "Fire") : target);
    await tapAfter(page, DOUBLE_PRESS, spot);
    await expectOneShotAndSecondPlayersTurn(page);
  });
}

test("a double-tap on Create account keeps the recovery code, however slow the hash", async ({ page }) => {
  await page.goto("#/register");
  await field(page, "Date of birth").fill(MIRA.birthDate);
  await field(page, "User name").fill(MIRA.name);
  await field(page, "Password").fill(MIRA.password);
  // Three seconds pass between the press and its answer.
  await page.evaluate(() => {
    const hash = () => {
      if (window.pressClock) window.pressClock.now += 3000;
    };
    addEventListener("submit", () => setTimeout(hash));
  });
  const spot = await tap(button(page, "Create account"));
  await putAt(button(page, "I have saved it"), spot);
  await tapAfter(page, DOUBLE_PRESS, spot);
  await expect(page.getByRole("code")).toBeVisible();
});

test("a double-tap on the winning shot presses nothing in the ending", async ({ page }) => {
  await playAsGuest(page);
  await startBattle(page);
  const shots = shotsToSink(await hiddenFleet(page));
  await fire(page, ...shots.slice(0, -1));
  await (await positionField(page, "Target")).fill(shots[shots.length - 1]);
  const spot = await tap(button(page, "Fire"));
  await putAt(button(page, "Rematch"), spot);
  await tapAfter(page, DOUBLE_PRESS, spot);
  await expect(heading(page, "You win")).toBeVisible();
});

test("a double-click presses nothing that opens under it, not even what may repeat", async ({ page }) => {
  await playAsGuest(page);
  await page.goto("#/battleship");
  await button(page, "Start game").hover();
  await page.mouse.down();
  await page.mouse.up();
  await button(page, "Random fleet").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(cells(page, "Your surface", "water")).toHaveCount(100);
});

for (const [means, press] of Object.entries(MEANS)) {
  test.describe(`by ${means}`, () => {
    test("Change password pressed twice says that it is changed", async ({ page }) => {
      await register(page);
      await goTo(page, "Settings");
      await field(page, "Current password").fill(MIRA.password);
      await field(page, "New password").fill("Lighthouse#7");
      const again = await press(button(page, "Change password"));
      await expect(status(page)).toHaveText("Your password is changed.");
      await again(DOUBLE_PRESS);
      await expect(status(page)).toHaveText("Your password is changed.");
      await expect(alert(page)).toHaveCount(0);
    });

    test("a wrong password sent twice costs one try, and sent later costs another", async ({ page }) => {
      await fillWrongPassword(page);
      await press(button(page, "Log in"));
      await expect(alert(page)).toContainText("2 tries left");
      // The refusal has moved the button down, and the focus into the field.
      const again = () => (means === "finger" ? button(page, "Log in").tap() : page.keyboard.press("Enter"));
      for (const [after, answer] of [
        [DOUBLE_PRESS, "2 tries left"],
        [350, "2 tries left"],
        [100, "1 try left"],
      ] as const) {
        await elapse(page, after);
        await again();
        await expectAnswered(page);
        await expect(alert(page)).toContainText(answer);
      }
    });

    test("a cell pressed twice while placing does not pick the ship up again", async ({ page }) => {
      await playAsGuest(page);
      await startGame(page, "#/battleship");
      for (const row of [2, 5]) {
        const again = await press(cell(page, "Your surface", row, 2));
        await expect(cell(page, "Your surface", row, 2)).not.toHaveAccessibleName(/water/);
        const [told, saved] = [await status(page).innerText(), await stored(page)];
        await again(DOUBLE_PRESS);
        await expect(status(page)).toHaveText(told);
        expect(await stored(page)).toEqual(saved);
      }
      const again = await press(cell(page, "Your surface", 2, 3));
      await again(DOUBLE_PRESS);
      await expect(cells(page, "Your surface", "Carrier"), "it stays in the hand").toHaveCount(0);
    });

    test("a weapon, a toggle, Random fleet and Next all repeat at once", async ({ page }) => {
      await page.goto("./");
      await (await press(button(page, "Show password")))(1);
      await expect(field(page, "Password")).toHaveAttribute("type", "password");

      await playAsGuest(page);
      await startRps(page);
      const throwAgain = await press(button(page, /^Rock/));
      await throwAgain(1);
      await throwAgain(1);
      await elapse(page, TIME_TO_LOOK);
      await useTool(page, /^Quit/);
      await expect(score(page, "Rock")).toHaveText("3");

      await startGame(page, "#/battleship", "Classic");
      const shuffleAgain = await press(button(page, "Random fleet"));
      const first = await stored(page);
      await shuffleAgain(1);
      expect(await stored(page)).not.toEqual(first);

      await button(page, "Start battle").click();
      await fire(page, "1,1", "2,2", "3,3");
      await elapse(page, TIME_TO_LOOK);
      await useTool(page, "Resign");
      await button(page, "Yes, resign").click();
      await link(page, "Review").click();
      await expect(page.getByText("Accuracy", { exact: true })).toBeVisible();
      await press(button(page, "Next"));
      await (means === "finger" ? button(page, "Next").tap() : page.keyboard.press("Enter"));
      await expect(status(page)).toContainText("Shot 3 of");
    });
  });
}

test("a form is a new try as soon as anything is typed", async ({ page }) => {
  await fillWrongPassword(page);
  await enterAfter(page, TIME_TO_LOOK);
  await expect(alert(page)).toContainText("2 tries left");
  await field(page, "Password").fill(MIRA.password);
  await enterAfter(page, 1);
  await expect(heading(page, "Choose a game")).toBeVisible();
});

test("quick taps aim and fire, on one cell, on its neighbour, and with the button", async ({ page }) => {
  await playAsGuest(page);
  await startBattle(page, "Classic");
  await elapse(page, TIME_TO_LOOK);
  const at = (column: number) => cell(page, "Enemy surface", 5, column);
  const fireButton = button(page, "Fire");
  for (const control of [at(1), at(1), at(2), at(2), at(3), fireButton, at(4), fireButton]) await control.tap();
  await useTool(page, "Log");
  await expect(logRows(page)).toHaveCount(4);
});
