// What a player was in the middle of is still there after a detour, a reload or Back.

import { hideAndLink, sink } from "./support/duels";
import { expect, test } from "./support/fixtures";
import {
  button,
  cells,
  field,
  fire,
  heading,
  link,
  logOut,
  MIRA,
  placeFleet,
  playAsGuest,
  register,
  resign,
  status,
  submitRegistration,
} from "./support/player";

test("registering on the way to a game shows the recovery code first, through any reload", async ({ page }) => {
  const code = page.getByText(/^(\w{4}-){4}\w{4}$/);
  await register(page);
  await logOut(page);
  await button(page, "Quick battle").click();
  await link(page, "Create account").click();
  await page.reload();
  await submitRegistration(page, { ...MIRA, name: "noor" });
  const shown = await code.innerText();
  await page.reload();
  await expect(code).toHaveText(shown);
  await button(page, "I have saved it").click();
  await expect(field(page, "Target")).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toContain(shown);
});

test("a guest can leave, and the next person’s link then offers the login", async ({ page }) => {
  await register(page);
  await logOut(page);
  await button(page, "Play as guest").click();
  await button(page, "Leave").click();
  await page.goto("#/daily");
  await expect(heading(page, "Log in")).toBeVisible();
});

test("a challenge’s fleet and name outlast a look at Classic, and its link is in the address bar", async ({ page }) => {
  await playAsGuest(page);
  await link(page, "Challenge a friend").click();
  await placeFleet(page);
  await field(page, "Your name").fill("Mira");
  await link(page, "Classic").click();
  await expect(cells(page, "Your surface", "Carrier")).toHaveCount(0);
  await page.goBack();
  await expect(cells(page, "Your surface", "Carrier")).toHaveCount(4);
  await expect(field(page, "Your name")).toHaveValue("Mira");
  await button(page, "Create link").click();
  await expect(page).toHaveURL(await field(page, "Challenge link").inputValue());
});

test("Back from “Find the better shot” leads to the review, and Forward to the shot", async ({ page }) => {
  await page.goto("#/daily/2026-12-20");
  await fire(page, "1,1,1", "10,10,0", "1,10,1");
  await resign(page);
  await link(page, "Review").click();
  await button(page, "Find the better shot").first().click();
  await expect(heading(page, "Find the better shot")).toBeFocused();
  await page.goBack();
  await expect(heading(page, "Costliest shots")).toBeVisible();
  await page.goForward();
  await page.reload();
  await expect(heading(page, "Find the better shot")).toBeVisible();
});

test("on a phone, a restored tab opens today’s hunt, and any other day’s says so", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await page.clock.setFixedTime("2026-12-25T12:00:00Z");
  await page.goto("#/daily");
  await expect(page).toHaveURL(/daily-2026-12-25$/);
  await page.clock.setFixedTime("2026-12-26T12:00:00Z");
  await page.reload();
  await expect(page).toHaveURL(/daily-2026-12-26$/);
  await expect(status(page)).not.toContainText("not today’s");
  await page.goto("#/daily/2026-12-25");
  await expect(status(page).getByText(/This is not today’s hunt\. It is for .*25.*2026/)).toBeInViewport({ ratio: 1 });
});

test("a result to send comes before the rival’s other challenge", async ({ page, newProfile }) => {
  const friend = await (await newProfile()).newPage();
  await playAsGuest(page);
  await page.goto("#/challenge");
  await friend.goto(await hideAndLink(page, "Mira", "Challenge link"));
  await sink(friend, 2);
  await button(friend, "Answer with my fleet").click();
  const reply = await hideAndLink(friend, "Ana", "Reply link");
  await friend.goto(new URL("#/challenge", reply).href);
  await page.goto(await hideAndLink(friend, "Ana", "Challenge link"));
  await expect(field(page, "Target")).toBeVisible();
  await page.goto(reply);
  await sink(page, 0);
  await expect(page.getByText(/^Send .*Ana/)).toBeVisible();
  await expect(page.getByText(/Ana wants a rematch/)).toBeVisible();
});
