import { expect, test } from "./support/fixtures";
import { link, playAsGuest, startBattle, winBattle } from "./support/player";

test("a guest wins a battle", async ({ page }) => {
  await playAsGuest(page);
  await startBattle(page);
  await winBattle(page);
  await expect(link(page, "Review")).toBeVisible();
});
