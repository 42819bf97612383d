import { expect, test } from "./support/fixtures";
import {
  awaitReply,
  button,
  cell,
  field,
  fire,
  goTo,
  heading,
  playAsGuest,
  startBattle,
  status,
} from "./support/player";
import { hideFleetAt } from "./support/saved";

test("a hint names a shot with its chance and reason, shows the odds as numbers, and marks the game", async ({
  page,
}) => {
  await playAsGuest(page);
  await startBattle(page);
  await hideFleetAt(page, "Carrier 5,2,1 horizontal; Submarine 8,7,0 horizontal");
  await fire(page, "8,8,0", "5,2,1");
  await awaitReply(page);
  await button(page, "Hint").click();
  await expect(status(page)).toHaveText(
    /^Hint: fire at \d+,\d+,1\. Its chance of a hit is \d+%\. It is sure to sink a ship\.$/,
  );
  const hinted = (await status(page).innerText()).match(/\d+,\d+,1/)?.[0] ?? "";
  await expect(field(page, "Target")).toHaveValue(hinted);

  // The reason is drawn on the two cells that the Carrier must have left.
  await expect(page.locator(".surface + .overlay .promising")).toHaveAttribute("d", /^M30 40[^M]+M40 40[^M]+$/);

  // Two cells of the Carrier are hit, and the one to their left is a miss.
  await page.getByRole("checkbox", { name: /Show the odds/ }).check();
  await expect(cell(page, "Enemy surface", 5, 4)).toHaveAccessibleDescription("100% chance");
  // VoiceOver speaks a description only from this attribute.
  await expect(cell(page, "Enemy surface", 5, 4)).toHaveAttribute("aria-describedby");
  await expect(cell(page, "Enemy subsea", 1, 1)).toHaveAccessibleDescription("0% chance");
  await expect(page.locator("svg").getByText("100", { exact: true })).toHaveCount(2);

  await button(page, "Fire").click();
  await expect(heading(page, "You win")).toBeVisible();
  await goTo(page, "History");
  await expect(page.getByRole("row", { name: /Won 3 shots, with hints/ })).toBeVisible();
});
