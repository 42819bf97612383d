// Backups, through the browser's own download and file field.

import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "./support/fixtures";
import { storeGames } from "./support/history";
import {
  alert,
  field,
  goTo,
  heading,
  link,
  logIn,
  playAsGuest,
  playRounds,
  quitRps,
  register,
  startBattle,
  startRps,
  status,
  winBattle,
} from "./support/player";
import { exportBackup, fillStorage, importBackup, stored } from "./support/storage";

test("export, clear the site's data, import: the account and every game are back", async ({ page }) => {
  const records = async () => Object.entries(await stored(page)).filter(([key]) => /:(account|game):/.test(key));
  await register(page);
  await startBattle(page);
  await winBattle(page);
  await startRps(page);
  await playRounds(page, "Rock", "Paper");
  await goTo(page, "Settings");
  const backup = await exportBackup(page);
  const before = (await records()).sort();
  expect(before).toHaveLength(3);

  await page.evaluate(() => localStorage.clear());
  await page.goto("./");
  await importBackup(page, backup);
  await expect(status(page)).toContainText("Imported the account mira with 2 games");
  // This is the same file once more, as a Windows editor would save it.
  await importBackup(page, Buffer.from(`\ufeff${String(backup).replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(status(page)).toContainText("Nothing new to import");
  expect((await records()).sort()).toEqual(before);

  await logIn(page);
  await link(page, /^Rock Paper Scissors/).click();
  await expect(heading(page, "Round 3")).toBeVisible();
  await goTo(page, "History");
  await expect(heading(page, "1 finished game")).toBeVisible();
});

test("a backup too large for an empty browser brings in the account and the newest games", async ({
  page,
  newProfile,
}) => {
  await register(page);
  const [, account] = Object.entries(await stored(page)).find(([key]) => key.includes(":account:")) ?? [];
  const { id } = JSON.parse(account ?? "");
  const saved = await storeGames(page, id, 15_000);
  await startRps(page);
  await page.keyboard.type("rps".repeat(4));
  await expect(heading(page, "Round 13")).toBeVisible();
  await expect(alert(page)).toContainText("save failed");
  await goTo(page, "Settings");
  const backup = await exportBackup(page);

  const empty = await (await newProfile()).newPage();
  await empty.goto("./");
  await importBackup(empty, backup);
  const told = /Imported the account mira with ([\d,]+) games.*no room for the oldest ([\d,]+) games/;
  await expect(status(empty)).toContainText(told);
  const counts = (await status(empty).innerText()).match(told)?.slice(1) ?? [];
  const [imported, left] = counts.map((count) => Number(count.replaceAll(",", "")));
  expect(imported + left).toBe(saved + 1);
  expect(left).toBeLessThan(saved / 10);
  const ids = await empty.evaluate(() => Object.keys(localStorage).flatMap((key) => key.split(":game:").slice(1)));
  expect(ids).toHaveLength(imported);
  expect(ids).not.toContain(`${id}:000000000000`);

  await logIn(empty);
  await link(empty, /^Rock Paper Scissors/).click();
  await expect(heading(empty, "Round 13")).toBeVisible();
  await playRounds(empty, "Rock");
  await expect(alert(empty)).toHaveCount(0);
});

test("a file that cannot be imported is refused with its cause, and changes nothing", async ({ page }) => {
  await playAsGuest(page);
  for (let game = 0; game < 2; game++) {
    await startRps(page);
    await playRounds(page, "Rock");
    await quitRps(page);
  }
  await goTo(page, "Settings");
  const backup = String(await exportBackup(page));
  const profile = Object.entries(await stored(page)).filter(([key]) => key.includes(":profile:"));
  expect(profile).toHaveLength(1);
  await page.evaluate(() => localStorage.clear());
  await page.goto("./");
  // There is room for the backup's profile, which is written first, but for neither game.
  await fillStorage(page, profile[0].join("").length + 50);
  const before = await stored(page);

  for (const [text, cause] of [
    ["Dear diary", "not a Second Guess backup"],
    [backup.slice(0, -40), "cut short"],
    [backup.replace('"version": 3', '"version": 99'), "newer version"],
    [backup, "too full"],
  ]) {
    await importBackup(page, Buffer.from(text));
    await expect(alert(page)).toContainText(cause);
  }
  expect(await stored(page)).toEqual(before);
});

test("a file over 20 MB is refused unread", async ({ page }, testInfo) => {
  const file = testInfo.outputPath("huge.json");
  writeFileSync(file, Buffer.alloc(20_000_001, " "));
  await page.addInitScript(() => {
    FileReader.prototype.readAsText = () => console.error("It should not be read.");
  });
  await page.goto("./");
  await field(page, "Import backup").setInputFiles(file);
  await expect(alert(page)).toContainText("over 20 MB");
});

test("a backup that Windows saved as UTF-16 opens, unless it has no byte-order mark", async ({ page }) => {
  const text = readFileSync(`${__dirname}/../fixtures/v1/backup.json`, "utf8").replace("Mira", "Míra");
  const littleEndian = (text: string) => Buffer.from(text, "utf16le");
  const bigEndian = (text: string) => littleEndian(text).swap16();
  for (const encode of [littleEndian, bigEndian]) {
    await page.goto("./");
    await importBackup(page, encode(text));
    await expect(alert(page)).toContainText("Save it as UTF-8");
    await importBackup(page, encode(`\ufeff${text}`));
    await expect(status(page)).toContainText("Imported the account Míra with 13 games");
    await page.evaluate(() => localStorage.clear());
  }
});
