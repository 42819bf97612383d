import { expect, test } from "./support/fixtures";
import { field, fire, goTo, heading, link, playAsGuest } from "./support/player";

const WINNING_SHOTS = {
  "2026-12-25": ["6,10,1", "8,10,1", "4,9,0"],
  "2026-12-26": ["6,3,1", "8,3,1", "6,6,0"],
};

test.use({ timezoneId: "Pacific/Auckland" });

test("a hunt that runs past midnight ends as its own day, and the next adds to the streak", async ({ page }) => {
  const result = field(page, "Result to share");
  await page.clock.setFixedTime("2026-12-25T23:59:00+13:00");
  await playAsGuest(page);
  await link(page, "Daily hunt").click();
  const [first, ...rest] = WINNING_SHOTS["2026-12-25"];
  await fire(page, first);

  await page.clock.setFixedTime("2026-12-26T00:01:00+13:00");
  await page.reload();
  await goTo(page, "Games");
  await link(page, "Daily hunt").click();
  await fire(page, ...rest);
  await expect(heading(page, "Fleet sunk")).toBeVisible();
  await expect(result).toHaveValue(
    /^Second Guess daily hunt 2026-12-25\n3 shots, \d+ under par \(\d+\)\n●★★\nStreak: 1$/,
  );

  await goTo(page, "Games");
  await link(page, "Daily hunt").click();
  await fire(page, ...WINNING_SHOTS["2026-12-26"]);
  await expect(result).toHaveValue(/2026-12-26.*Streak: 2$/s);

  await goTo(page, "Games");
  await expect(page.getByText("Done for today. Streak: 2 days.")).toBeVisible();
  await link(page, "Daily hunt").click();
  await expect(heading(page, "Fleet sunk")).toBeVisible();
  await expect(field(page, "Target")).toHaveCount(0);
});

test("the same date has the same fleet on the other side of the world", async ({ newProfile, site }) => {
  const page = await (await newProfile({ timezoneId: "America/Los_Angeles" })).newPage();
  await page.clock.setFixedTime("2026-12-25T23:00:00-08:00");
  await page.goto(`${site.url}#/daily`);
  await fire(page, ...WINNING_SHOTS["2026-12-25"]);
  await expect(heading(page, "Fleet sunk")).toBeVisible();
});
