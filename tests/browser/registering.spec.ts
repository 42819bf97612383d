import { expect, test } from "./support/fixtures";
import {
  alert,
  button,
  expectRefusal,
  field,
  goTo,
  link,
  logIn,
  logOut,
  MIRA,
  register,
  status,
  submitRegistration,
} from "./support/player";

test("a refused registration names the cause, and keeps what was typed", async ({ page }) => {
  await page.goto("./");
  await link(page, "Create account").click();
  await expect(field(page, "Date of birth")).toHaveAttribute("type", "date");
  await button(page, "Create account").click();
  await expectRefusal(page, "User name", /Type a user name/);

  await submitRegistration(page, { ...MIRA, birthDate: "2999-01-01" });
  await expectRefusal(page, "Date of birth", /cannot be in the future/);

  await submitRegistration(page, { ...MIRA, password: "harbour" });
  await expectRefusal(page, "Password", /too short.*no upper-case.*no digit.*no punctuation/);
  await expect(field(page, "User name")).toHaveValue(MIRA.name);
  await expect(field(page, "Date of birth")).toHaveValue(MIRA.birthDate);
  await expect(field(page, "Password")).toHaveValue("harbour");
});

test("the six password rules tick as the password is typed, and it can be shown", async ({ page }) => {
  const unmet = page.getByRole("listitem").filter({ hasText: "not met" });
  await page.goto("#/register");
  await expect(unmet).toHaveCount(6);
  await field(page, "User name").fill("mira");
  await field(page, "Password").fill("Harb#42x");
  await expect(unmet).toHaveText([/Longer than 8/]);
  await field(page, "Password").fill("AdMIRAl#42");
  await expect(unmet).toHaveText([/user name/]);
  await field(page, "Password").fill("Harb#42xy");
  await expect(unmet).toHaveCount(0);

  await expect(field(page, "Password")).toHaveAttribute("type", "password");
  await button(page, "Show password").click();
  await expect(field(page, "Password")).toHaveAttribute("type", "text");
  await expect(field(page, "Password")).toHaveValue("Harb#42xy");
});

test("a login outlasts a reload, no secret is stored, and a name is taken once", async ({ page }) => {
  await register(page);
  await page.reload();
  await expect(page.getByRole("banner")).toContainText("mira");
  const stored = await page.evaluate(() => Object.values(localStorage).join());
  expect(stored).toContain("argon2id");
  expect(stored).not.toContain(MIRA.password);
  expect(stored).not.toContain(MIRA.birthDate);

  await logOut(page);
  await logIn(page, { ...MIRA, name: "nobody" });
  await expectRefusal(page, "User name", /No such account exists in this browser/);
  await link(page, "Create account").click();
  await submitRegistration(page, { ...MIRA, name: "MIRA" });
  await expectRefusal(page, "User name", /already taken/);
});

test("é is the same letter as one character or as two", async ({ page }) => {
  await register(page, { ...MIRA, name: "Ren\u00e9e", password: "Caf\u00e9#12345" });
  await logOut(page);
  await logIn(page, { name: "Rene\u0301e", password: "Cafe\u0301#12345" });
  await expect(page.getByRole("banner")).toContainText("Ren\u00e9e");
});

test("letter case is ignored in any script", async ({ page }) => {
  await page.goto("#/register");
  await submitRegistration(page, { ...MIRA, name: "ΟΔΟΣ", password: "Mοδοσα#12345" });
  await expectRefusal(page, "Password", /contains the user name/);
  await register(page, { ...MIRA, name: "Straße" });
  await logOut(page);
  await logIn(page, { ...MIRA, name: "STRASSE" });
  await expect(page.getByRole("banner")).toContainText("Straße");
});

for (const name of ["<img src=x>", "=1+1"]) {
  test(`the name ${name} stays text`, async ({ page }) => {
    await register(page, { ...MIRA, name });
    await expect(page.getByRole("banner")).toContainText(name);
    await goTo(page, "Settings");
    await button(page, "Delete account").click();
    await expect(page.getByRole("dialog")).toContainText(name);
    await button(page, "Yes, delete it").click();
    await expect(status(page)).toContainText(name);
    await logIn(page, { ...MIRA, name });
    await expect(alert(page)).toContainText(name);
  });
}
