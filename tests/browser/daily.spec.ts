import { expect, test } from "./support/fixtures";
import { field, fire, goTo, heading, link, playAsGuest, sharedField } from "./support/player";

const WINNING_SHOTS = {
  "2026-12-25": ["6,10,1", "8,10,1", "4,9,0"],
  "2026-12-26": ["6,3,1", "8,3,1", "6,6,0"],
};
/** These sink the daily Sonar of 2026-12-25. */
const WINNING_SONAR_SHOTS = ["8,8,1", "8,10,1", "7,1,0"];

test.use({ timezoneId: "Pacific/Auckland", locale: "en-GB" });

test("a hunt that runs past midnight ends as its own day, and the next adds to the streak", async ({ page }) => {
  const result = () => sharedField(page, "Result to share");
  await page.clock.setFixedTime("2026-12-25T23:59:00+13:00");
  await playAsGuest(page);
  await link(page, "Daily hunt").click();
  const [first, ...rest] = WINNING_SHOTS["2026-12-25"];
  await fire(page, first);

  await page.clock.setFixedTime("2026-12-26T00:01:00+13:00");
  await page.reload();
  await fire(page, ...rest);
  await expect(heading(page, "Fleet sunk")).toBeVisible();
  await expect(await result()).toHaveValue(
    /^Second Guess daily hunt 2026-12-25\n3 shots, \d+ under par \(\d+\)\n🟨🟥🟥\nhttp\S+#\/daily\/2026-12-25$/u,
  );

  await goTo(page, "Games");
  await link(page, "Daily hunt").click();
  await fire(page, ...WINNING_SHOTS["2026-12-26"]);
  await expect(await result()).toHaveValue(/2026-12-26.*Streak: 2 days/s);

  await goTo(page, "Games");
  // The card still offers the daily Sonar, which shares the streak.
  await expect(page.getByText("One fleet for everyone, one try. Streak: 2 days.")).toBeVisible();
  await link(page, "Daily hunt").click();
  await expect(heading(page, "Fleet sunk")).toBeVisible();
  await expect(field(page, "Target")).toHaveCount(0);
});

test("a tab left open overnight offers the new hunt by itself", async ({ page }) => {
  await page.clock.install({ time: "2026-12-25T22:30:30+13:00" });
  await page.goto("#/sonar");
  await fire(page, ...WINNING_SONAR_SHOTS);
  await expect(page.getByText(/Next hunt in 1 h \d+ min/)).toBeVisible();
  await goTo(page, "Games");
  await expect(page.getByText("Done for today.")).toBeVisible();
  await page.clock.fastForward("02:00:00");
  await expect(page.getByText("One fleet for everyone, one try. Streak: 1 day.")).toBeVisible();
});

test("the calendar opens a past day, which makes no streak and is listed under its own date", async ({ page }) => {
  await page.clock.setFixedTime("2027-01-02T12:00:00+13:00");
  await playAsGuest(page);
  await link(page, "Past hunts").click();
  await link(page, "Month before").click();
  await link(page, "25 Dec 2026: not played").click();
  await fire(page, ...WINNING_SONAR_SHOTS);
  await expect(page.getByRole("definition")).toHaveText(["0", "0"]);
  await link(page, "Past hunts").click();
  await expect(link(page, "25 Dec 2026: sunk in 3 shots")).toBeVisible();
  await goTo(page, "History");
  await expect(page.getByRole("row", { name: /Sonar Daily hunt · 25 Dec 2026/ })).toBeVisible();
});

test("the same date has the same fleet on the other side of the world", async ({ newProfile, site }) => {
  const page = await (await newProfile({ timezoneId: "America/Los_Angeles" })).newPage();
  await page.clock.setFixedTime("2026-12-25T23:00:00-08:00");
  await page.goto(`${site.url}#/daily`);
  await fire(page, ...WINNING_SHOTS["2026-12-25"]);
  await expect(heading(page, "Fleet sunk")).toBeVisible();
});
