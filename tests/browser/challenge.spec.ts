import { expect, test } from "./support/fixtures";
import {
  alert,
  button,
  expectRefusal,
  field,
  fire,
  goTo,
  heading,
  link,
  logRows,
  placeFleet,
  playAsGuest,
  startBattle,
  status,
} from "./support/player";

/** The Carrier at 3,8,1 going down, and the Submarine at 8,3,0 going across. */
const CODE = "1de29e6d2eab76f";

test("a friend with no account hunts the fleet in a link, and sends back the result", async ({ page, newProfile }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await playAsGuest(page);
  await link(page, "Challenge a friend").click();
  await placeFleet(page);
  await button(page, "Create link").click();
  const challenge = await field(page, "Challenge link").inputValue();
  await expect(page.getByText("a determined friend can decode it")).toBeVisible();
  await button(page, "Copy").click();
  await expect(status(page)).toHaveText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(challenge);

  const friend = await (await newProfile()).newPage();
  await friend.goto(challenge);
  await fire(friend, "9,9,1", "2,3,1");
  await friend.goto(challenge);
  await expect(logRows(friend)).toHaveCount(2);
  await fire(friend, "2,5,1", "7,6,0");
  await expect(heading(friend, "Fleet sunk")).toBeVisible();
  const standing = await friend.getByText(/^4 shots, .*par \(\d+\)$/).innerText();
  await expect(link(friend, "Challenge a friend")).toBeVisible();

  await page.goto(await field(friend, "Result link").inputValue());
  await expect(heading(page, "Your friend’s hunt")).toBeVisible();
  await expect(page.getByText(standing)).toBeVisible();
  await expect(status(page)).toContainText("Shot 1 of 4: 9,9,1 miss");

  await goTo(friend, "History");
  await expect(friend.getByRole("row", { name: /Friend’s challenge.*Won 4 shots/ })).toBeVisible();
});

test("where the browser has a share sheet it gets the link; closing it is no fault, and a failure is told", async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.share = async (shared) => {
      sessionStorage.shared = shared?.text;
      throw new DOMException("The player closed the sheet", "AbortError");
    };
  });
  await playAsGuest(page);
  await link(page, "Challenge a friend").click();
  await placeFleet(page);
  await button(page, "Create link").click();
  const challenge = await field(page, "Challenge link").inputValue();
  await button(page, "Share").click();
  await expect.poll(() => page.evaluate(() => sessionStorage.shared)).toBe(challenge);
  await expect(alert(page)).toHaveCount(0);
  await expect(status(page)).not.toContainText("would not share");

  await page.evaluate(() => {
    navigator.share = () => Promise.reject(new DOMException("Permission denied", "NotAllowedError"));
  });
  await button(page, "Share").press("Enter");
  await expect(status(page)).toHaveText("This browser would not share it. Use Copy instead.");
});

test("a cut, altered or newer link is refused with its cause", async ({ page }) => {
  for (const [code, cause] of [
    [CODE.slice(0, -2), /cut short or altered/],
    [`2${CODE.slice(1)}`, /newer version/],
    [`${CODE.slice(0, -1)}0`, /cut short or altered/],
  ] as const) {
    await page.goto(`#/c/${code}`);
    await expect(alert(page)).toHaveText(cause);
    await expect(page.getByRole("grid")).toHaveCount(0);
  }
});

test("a link opens with a chat’s punctuation after it, and spares the game in progress", async ({ page }) => {
  await playAsGuest(page);
  await startBattle(page);
  await fire(page, "5,5,0");
  await page.goto(`#/c/${CODE}).`);
  await expect(page.getByText("Friend’s challenge")).toBeVisible();
  await fire(page, "8,4,0");
  await expect(status(page)).toContainText("sunk Submarine");
  await page.goto("#/battleship");
  await expect(status(page)).toContainText("You fired at 5,5,0");
});

test("a code can be pasted instead", async ({ page }) => {
  await playAsGuest(page);
  await button(page, "Paste a code").click();
  await field(page, "Code or link").fill(CODE.slice(0, -2));
  await button(page, "Open").click();
  await expectRefusal(page, "Code or link", /cut short or altered/);
  await field(page, "Code or link").fill(CODE);
  await button(page, "Open").click();
  await fire(page, "4,8,1", "6,8,1", "8,4,0");
  await expect(heading(page, "Fleet sunk")).toBeVisible();
});
