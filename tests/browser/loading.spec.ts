import { expect, test } from "./support/fixtures";

test("the app replaces the loading page", async ({ page }) => {
  await page.goto("./");
  await expect(page.getByLabel("User name")).toBeVisible();
  await expect(page.getByText("Loading…")).toHaveCount(0);
  await expect(page.getByRole("main")).toHaveCount(1);
});
