import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { alert, button, expectRefusal, field, link, logIn, logOut, MIRA, register, status } from "./support/player";

async function guess(page: Page, answer: string): Promise<void> {
  await logIn(page, { ...MIRA, password: "Wrong#1234" });
  await expect(alert(page)).toContainText(answer);
}

async function giveDate(page: Page, date: string): Promise<void> {
  await field(page, "Date of birth").fill(date);
  await button(page, "Unlock").click();
}

test.beforeEach(async ({ page }) => {
  await page.clock.setFixedTime("2030-01-01T12:00:00Z");
  await register(page);
  await logOut(page);
});

test("a login gives the tries back, and a reload does not", async ({ page }) => {
  await guess(page, "2 tries left");
  await logIn(page);
  await logOut(page);
  await guess(page, "2 tries left");
  await page.reload();
  await guess(page, "1 try left");
});

test("a locked account refuses the right password, and three wrong dates bring a wait", async ({ page }) => {
  for (const answer of ["2 tries left", "1 try left", "locked"]) await guess(page, answer);
  await link(page, "Back to log in").click();
  await logIn(page);
  await expect(alert(page)).toContainText("locked");

  for (const date of ["1990-04-20", "1990-04-21", "1990-04-22"]) {
    await giveDate(page, date);
    await expectRefusal(page, "Date of birth", /not the date of birth/);
  }
  await giveDate(page, MIRA.birthDate);
  await expectRefusal(page, "Date of birth", /Too many wrong dates. Wait 30 seconds/);

  await page.clock.setFixedTime("2030-01-01T12:00:30Z");
  await button(page, "Unlock").click();
  await expect(status(page)).toContainText("unlocked");
  await guess(page, "2 tries left");
});
