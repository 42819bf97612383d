// A device with too little memory for a password's hash.

import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures";
import { alert, logIn, status } from "./support/player";
import { importBackup, stored } from "./support/storage";

// 16 MiB is enough for the app, and the hash takes 19.
test.use({
  launchOptions: [
    ({ launchOptions }, use) => use({ ...launchOptions, args: ["--js-flags=--wasm-max-mem-pages=256"] }),
    { scope: "worker" },
  ],
});

test("a hash that finds no memory says so, and costs no try", async ({ page }) => {
  await page.goto("./");
  await importBackup(page, readFileSync(`${__dirname}/../fixtures/v2/backup.json`));
  await expect(status(page)).toContainText("Imported the account Mira");
  const before = await stored(page);
  for (let tries = 0; tries < 3; tries++) {
    await page.reload();
    await logIn(page);
    await expect(alert(page)).toContainText("too little free memory");
  }
  expect(await stored(page)).toEqual(before);
});
