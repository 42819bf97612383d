import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import {
  button,
  expectRefusal,
  field,
  goTo,
  heading,
  link,
  logIn,
  logOut,
  MIRA,
  playRounds,
  register,
  startRps,
  status,
} from "./support/player";

const NEW_PASSWORD = "Lighthouse#7";

const recoveryCode = (page: Page) => page.getByRole("code").innerText();

async function reset(page: Page, code: string): Promise<void> {
  await page.goto("#/login");
  await link(page, "Forgot your password?").click();
  await field(page, "Recovery code").fill(code);
  await field(page, "User name").fill(MIRA.name);
  await field(page, "New password").fill(NEW_PASSWORD);
  await button(page, "Reset password").click();
}

test.beforeEach(({ page }) => register(page));

test("changing the password takes the current one, and retires it", async ({ page }) => {
  await goTo(page, "Settings");
  await field(page, "Current password").fill("Wrong#1234");
  await field(page, "New password").fill(NEW_PASSWORD);
  await button(page, "Change password").click();
  await expectRefusal(page, "Current password", /not your current password/);
  await field(page, "Current password").fill(MIRA.password);
  await button(page, "Change password").click();
  await expect(status(page)).toHaveText("Your password is changed.");
  await expect(field(page, "New password")).toHaveValue("");
  await expect(page.getByRole("listitem").filter({ hasText: ": not met" })).toHaveCount(6);

  await logOut(page);
  await logIn(page);
  await expectRefusal(page, "Password", /Wrong password/);
  await logIn(page, { ...MIRA, password: NEW_PASSWORD });
  await expect(button(page, "Log out")).toBeVisible();
});

test("the form that changes the password names the account to a password manager", async ({ page }) => {
  await goTo(page, "Settings");
  const inputs = page.locator("form", { has: button(page, "Change password") }).locator("input");
  const seen = (all: HTMLInputElement[]) => all.map(({ autocomplete, value }) => [autocomplete, value]);
  expect(await inputs.evaluateAll(seen)).toEqual([
    ["username", MIRA.name],
    ["current-password", ""],
    ["new-password", ""],
  ]);
});

test("only the latest recovery code resets the password, and only once", async ({ page }) => {
  const first = await recoveryCode(page);
  await button(page, "I have saved it").click();
  await expect(page.getByText(first)).toHaveCount(0);
  await goTo(page, "Settings");
  await button(page, "Renew recovery code").click();
  await field(page, "Password").fill(MIRA.password);
  await button(page, "Make a new code").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  const second = await recoveryCode(page);
  await logOut(page);

  await reset(page, first);
  await expectRefusal(page, "Recovery code", /wrong, or has been used or replaced/);
  await reset(page, second);
  await expect(status(page)).toContainText("Your password is reset");
  await reset(page, second);
  await expectRefusal(page, "Recovery code", /wrong, or has been used or replaced/);
  await link(page, "Back to log in").click();
  await expect(heading(page, "Log in")).toBeVisible();
  await logIn(page, { ...MIRA, password: NEW_PASSWORD });
  await expect(button(page, "Log out")).toBeVisible();
});

test("deleting the account asks first, and takes its games along", async ({ page }) => {
  await startRps(page);
  await playRounds(page, "Rock");
  await goTo(page, "Settings");
  await expect(button(page, "Export backup")).toBeVisible();
  await expect(field(page, "Import backup")).toHaveAttribute("type", "file");
  await button(page, "Delete account").click();
  await button(page, "Keep it").click();
  await button(page, "Delete account").click();
  await button(page, "Yes, delete it").click();

  await expect(field(page, "Import backup")).toHaveAttribute("type", "file");
  await logIn(page);
  await expectRefusal(page, "User name", /No such account/);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain(":game:");
});
