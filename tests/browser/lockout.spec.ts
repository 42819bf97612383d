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

let recoveryCode: string;

test.beforeEach(async ({ page }) => {
  await page.clock.setFixedTime("2030-01-01T12:00:00Z");
  await register(page);
  recoveryCode = await page.getByRole("code").innerText();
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

test("the lock screen leads to recovery, which lifts the lock", async ({ page }) => {
  for (const answer of ["2 tries left", "1 try left", "locked"]) await guess(page, answer);
  await link(page, "Use your recovery code instead").click();
  await expect(field(page, "User name")).toHaveValue(MIRA.name);
  await field(page, "Recovery code").fill(recoveryCode);
  await field(page, "New password").fill("Lighthouse#7");
  await button(page, "Reset password").click();
  await expect(status(page)).toContainText("Your password is reset");
  await guess(page, "2 tries left");
  await logIn(page, { ...MIRA, password: "Lighthouse#7" });
  await expect(button(page, "Log out")).toBeVisible();
});
