// Storage that is blocked, full, damaged or from a newer version.

import type { Dialog, Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import {
  alert,
  button,
  goTo,
  heading,
  link,
  logIn,
  MIRA,
  playAsGuest,
  playRounds,
  quitRps,
  register,
  startBattle,
  startRps,
  winBattle,
} from "./support/player";
import { blockStorage, exportBackup, fillStorage, rewrite, stored } from "./support/storage";

test("with storage blocked, the app plays, says so, and still exports", async ({ page }) => {
  await blockStorage(page);
  await register(page);
  await startRps(page);
  await playRounds(page, "Rock", "Paper");
  await quitRps(page);
  await expect(alert(page)).toContainText("nothing will be saved");
  await goTo(page, "Settings");
  const backup = JSON.parse(String(await exportBackup(page)));
  const rounds = expect.stringMatching(/^RP [RPS]{2}$/);
  expect(backup).toMatchObject({ account: { name: MIRA.name }, games: [{ game: { rps: { rounds } } }] });
});

test("with storage full, a move says that it was not saved, and is saved once there is room", async ({ page }) => {
  await playAsGuest(page);
  await startRps(page);
  await playRounds(page, "Rock");
  await fillStorage(page);
  const before = await stored(page);

  await playRounds(page, "Paper", "Paper", "Paper");
  await expect(alert(page)).toContainText("save failed");
  await expect(heading(page, "Round 5")).toBeVisible();
  expect(await stored(page)).toEqual(before);

  await page.evaluate(() => localStorage.removeItem("another-app"));
  await playRounds(page, "Scissors");
  await expect(alert(page)).toHaveCount(0);
  await page.reload();
  await expect(heading(page, "Round 6")).toBeVisible();
});

/** Reloads, and stays if the browser asks whether to leave. */
async function asksBeforeLeaving(page: Page): Promise<boolean> {
  const answer = new Promise<Dialog | undefined>((resolve) => {
    page.once("dialog", resolve).once("load", () => resolve(undefined));
  });
  await page.evaluate(() => void setTimeout(() => location.reload()));
  const dialog = await answer;
  await dialog?.dismiss();
  return dialog?.type() === "beforeunload";
}

test("an unsaved move sets returnValue, without which Chrome before 119 does not ask", async ({ page }) => {
  await playAsGuest(page);
  await startRps(page);
  await fillStorage(page);
  await playRounds(page, "Rock");
  await expect(alert(page)).toBeVisible();
  await page.evaluate(() =>
    addEventListener("beforeunload", (event) => Object.assign(window, { asked: event.returnValue })),
  );
  await asksBeforeLeaving(page);
  expect(await page.evaluate("asked")).toBeTruthy();
});

test("the browser asks before leaving only while a move is unsaved", async ({ page }) => {
  await playAsGuest(page);
  await startRps(page);
  await fillStorage(page);
  await playRounds(page, "Rock");
  await expect(alert(page)).toContainText("save failed");
  expect(await asksBeforeLeaving(page)).toBe(true);

  await page.evaluate(() => localStorage.removeItem("another-app"));
  await playRounds(page, "Paper");
  expect(await asksBeforeLeaving(page)).toBe(false);
  await expect(heading(page, "Round 3")).toBeVisible();
});

test("with storage blocked, the browser asks before leaving once there is a game", async ({ page }) => {
  await blockStorage(page);
  await playAsGuest(page);
  expect(await asksBeforeLeaving(page)).toBe(false);
  await button(page, "Play as guest").click();
  await startRps(page);
  await playRounds(page, "Rock");
  expect(await asksBeforeLeaving(page)).toBe(true);
  await expect(heading(page, "Round 2")).toBeVisible();
});

test("with storage full, registering says that it was not saved, and old data is whole", async ({ page }) => {
  await playAsGuest(page);
  await startRps(page);
  await playRounds(page, "Rock");
  await fillStorage(page);
  const before = await stored(page);

  await register(page);
  await expect(alert(page).filter({ hasText: "save failed" })).toBeVisible();
  expect(await stored(page)).toEqual(before);
  await page.reload();
  await link(page, /^Rock Paper Scissors/).click();
  await expect(heading(page, "Round 2")).toBeVisible();
});

test("near the quota, the player is told and nothing is deleted", async ({ page }) => {
  await playAsGuest(page);
  await startRps(page);
  await fillStorage(page, 50_000);
  const before = await stored(page);
  await goTo(page, "Games");
  await expect(page.getByText("storage is nearly full")).toBeVisible();
  expect(await stored(page)).toEqual(before);
});

const MISHAPS = [
  { cause: "is damaged", edit: (text: string) => text.slice(0, -9) },
  { cause: "was saved by a newer version", edit: (text: string) => text.replace('"version":3', '"version":99') },
];

for (const { cause, edit } of MISHAPS) {
  test(`a game that ${cause} is left alone, and takes no other with it`, async ({ page }) => {
    await playAsGuest(page);
    await startBattle(page);
    await winBattle(page);
    await startRps(page);
    await playRounds(page, "Rock");
    const record = await rewrite(page, new RegExp(`:game:.*:${page.url().split("/").at(-1)}$`), edit);

    await page.reload();
    await expect(alert(page)).toContainText(`This game ${cause}`);
    await startRps(page);
    await goTo(page, "History");
    await expect(page.getByText("1 game could not be read")).toBeVisible();
    await expect(heading(page, "1 finished game")).toBeVisible();
    expect(await stored(page)).toMatchObject(record);
  });

  test(`an account or a setting that ${cause} is left alone, and a guest can play`, async ({ page }) => {
    await register(page);
    const account = await rewrite(page, /:account:/, edit);
    await page.reload();
    await expect(alert(page)).toContainText(`The account that was logged in ${cause}`);

    const settings = await rewrite(page, /:preferences$/, edit);
    await page.reload();
    await expect(alert(page)).toContainText(`login and settings ${cause}`);
    await button(page, "Go on without it").click();
    await logIn(page);
    await expect(alert(page)).toContainText(`This account ${cause}`);
    await button(page, "Play as guest").click();
    await startRps(page);
    await page.reload();
    await expect(heading(page, "Round 1")).toBeVisible();
    expect(await stored(page)).toMatchObject({ ...account, ...settings });
  });
}

test("the browser is asked to keep the storage once there is something to lose", async ({ page }) => {
  let requests = 0;
  await page.exposeFunction("countRequest", () => requests++);
  await page.addInitScript("StorageManager.prototype.persist = () => countRequest().then(() => false)");
  await playAsGuest(page);
  await startRps(page);
  await playRounds(page, "Rock");
  expect(requests).toBe(0);
  await quitRps(page);
  await expect.poll(() => requests).toBe(1);
  await register(page);
  await expect.poll(() => requests).toBe(2);
});

test("a request to keep the storage that is rejected, as in a sandboxed frame, stops nothing", async ({ page }) => {
  await page.addInitScript(() => {
    StorageManager.prototype.persist = async () => {
      sessionStorage.asked = "yes";
      throw new TypeError("The operation is not supported in this context.");
    };
  });
  await register(page);
  expect(await page.evaluate(() => sessionStorage.asked)).toBe("yes");
  await startRps(page);
  await playRounds(page, "Rock");
  await expect(alert(page)).toHaveCount(0);
});
