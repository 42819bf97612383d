// `pseudo-locale.spec.ts` takes the whole tour under the translator too.
import { expect, test } from "./support/fixtures";
import { heading, playAsGuest, playOutcomes, startRps } from "./support/player";
import { translate } from "./support/translator";

test("the score and the round of a translated page move on", async ({ page }) => {
  await page.addInitScript(translate);
  await playAsGuest(page);
  await startRps(page);
  await playOutcomes(page, "win", "win", "loss");
  await expect(heading(page, "Round 4").locator("font")).toBeVisible();
  await expect(page.getByRole("definition")).toHaveText(["2", "0", "1"]);
});
