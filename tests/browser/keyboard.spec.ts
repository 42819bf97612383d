import { expect, test } from "./support/fixtures";
import { activate, steerTo, tabTo, typeInto } from "./support/keyboard";
import { alert, button, cell, field, grid, heading, link, MIRA, radio, score, status } from "./support/player";
import { hiddenFleet } from "./support/saved";
import { shotsToSink } from "./support/ships";

// A date field takes its parts in the order of the browser's language.
const BIRTH_DATE_KEYS = "04041990";

test("a whole visit by keyboard alone", async ({ page }) => {
  await page.goto("./");
  await activate(page, link(page, "Create account"));
  await expect(heading(page, "Create an account")).toBeFocused();
  await typeInto(page, field(page, "User name"), MIRA.name);
  await typeInto(page, field(page, "Date of birth"), BIRTH_DATE_KEYS);
  await typeInto(page, field(page, "Password"), `${MIRA.password}\n`);
  await activate(page, button(page, "Log out"));

  await typeInto(page, field(page, "User name"), MIRA.name);
  for (const answer of ["2 tries left", "1 try left", "locked"]) {
    await typeInto(page, field(page, "Password"), "wrong\n");
    await expect(alert(page)).toContainText(answer);
  }
  await typeInto(page, field(page, "Date of birth"), `${BIRTH_DATE_KEYS}\n`);
  await typeInto(page, field(page, "Password"), `${MIRA.password}\n`);

  await activate(page, link(page, /^Rock Paper Scissors/));
  await activate(page, button(page, "Start game"));
  await expect(page.getByRole("region", { name: "Round 1" })).toBeFocused();
  await page.keyboard.type("rp");
  await tabTo(page, button(page, /^Scissors/));
  await page.keyboard.type(" q");
  for (const weapon of ["Rock", "Paper", "Scissors"]) await expect(score(page, weapon)).toHaveText("1");

  await activate(page, link(page, "Games"));
  await activate(page, link(page, /^Battleship\+/));
  // The games screen has a Cadet too.
  await expect(button(page, "Start game")).toBeVisible();
  await tabTo(page, radio(page, "Cadet"));
  await page.keyboard.press("ArrowDown");
  await activate(page, button(page, "Start game"));
  await expect(page.getByRole("group", { name: "Place your fleet" })).toBeFocused();
  await page.keyboard.press("r");
  await steerTo(page, grid(page, "Your surface"), 2, 3);
  await page.keyboard.press("Enter");
  await steerTo(page, grid(page, "Your subsea"), 1, 1);
  await page.keyboard.press("Space");
  await activate(page, button(page, "Start battle"));
  await expect(page.getByText("against Captain")).toBeVisible();
  await expect(cell(page, "Your surface", 5, 3)).toHaveAccessibleName(/Carrier$/);

  for (const shot of shotsToSink(await hiddenFleet(page))) {
    const [row, column, depth] = shot.split(",").map(Number);
    await steerTo(page, grid(page, depth ? "Enemy surface" : "Enemy subsea"), row, column);
    await page.keyboard.press("Enter");
  }
  await expect(heading(page, "You win")).toBeFocused();
  await activate(page, link(page, "Review"));
  await expect(heading(page, "Review")).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(status(page)).toContainText("Shot 2 of");
});

test("a grid is one tab stop, which arrows, Home and End move", async ({ page }) => {
  await page.goto("#/daily");
  await tabTo(page, grid(page, "Enemy surface"));
  for (const [key, row, column] of [
    ["ArrowUp", 1, 1],
    ["ArrowLeft", 1, 1],
    ["ArrowDown", 2, 1],
    ["End", 2, 10],
    ["ArrowRight", 2, 10],
    ["ArrowLeft", 2, 9],
    ["Home", 2, 1],
  ] as const) {
    await page.keyboard.press(key);
    await expect(cell(page, "Enemy surface", row, column), key).toBeFocused();
  }
  await page.keyboard.press("Tab");
  await expect(cell(page, "Enemy subsea", 1, 1)).toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await expect(cell(page, "Enemy surface", 2, 1)).toBeFocused();
});
