import jsQR from "jsqr";
import { PNG } from "pngjs";
import { hideAndLink } from "./support/duels";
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
  sharedText,
  startBattle,
  status,
} from "./support/player";

/** The Carrier lies at 3,8,1 going down, and the Submarine at 8,3,0 going across. */
const CODE = "1de29e6d2eab76f";
const INVITATION = "Mystery friend has hidden a fleet in Second Guess. Can you sink it?";

test("a link can be copied with an invitation, or shown as a QR code that fills the screen", async ({ page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await playAsGuest(page);
  await link(page, "Challenge a friend").click();
  const challenge = await hideAndLink(page, "", "Challenge link");
  await expect(page.getByText("a determined friend can decode it")).toBeVisible();
  await button(page, "Copy").click();
  await expect(status(page)).toHaveText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${INVITATION}\n${challenge}`);

  await button(page, "QR code").click();
  const code = page.getByRole("img", { name: "QR code" });
  const scan = (picture: Buffer) => {
    const { width, height, data } = PNG.sync.read(picture);
    return jsQR(new Uint8ClampedArray(data), width, height)?.data;
  };
  expect(scan(await code.screenshot())).toBe(challenge);
  await button(page, "Fill the screen").click();
  await expect.poll(() => code.evaluate((code) => code.clientHeight / innerHeight)).toBeGreaterThan(0.9);
  expect(scan(await page.screenshot())).toBe(challenge);
});

test("a version 1 link is hunted with no account, and its result opens on the review", async ({ page, newProfile }) => {
  await page.goto(`#/c/${CODE}`);
  await fire(page, "9,9,1", "4,8,1");
  await page.goto(`#/c/${CODE}`);
  await expect(logRows(page)).toHaveCount(2);
  await fire(page, "6,8,1", "8,4,0");
  await expect(heading(page, "Fleet sunk")).toBeVisible();
  const standing = await page.getByText(/^4 shots, .*par \(9\)$/).innerText();

  const host = await (await newProfile()).newPage();
  await host.goto(await sharedText(page, "Result link"));
  await expect(heading(host, "Your friend’s hunt")).toBeVisible();
  await expect(host.getByText(standing)).toBeVisible();

  await goTo(page, "History");
  await expect(page.getByRole("row", { name: /Friend’s challenge.*Won 4 shots/ })).toBeVisible();
});

test("where the browser has a share sheet it gets the link; closing it is no fault, and a failure is told", async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.share = async (shared) => {
      sessionStorage.shared = JSON.stringify(shared);
      throw new DOMException("The player closed the sheet", "AbortError");
    };
  });
  await playAsGuest(page);
  await link(page, "Challenge a friend").click();
  await placeFleet(page);
  await button(page, "Create link").click();
  const challenge = await field(page, "Challenge link").inputValue();
  await button(page, "Share").click();
  await expect
    .poll(() => page.evaluate(() => sessionStorage.shared))
    .toBe(JSON.stringify({ url: challenge, text: INVITATION }));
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
    [`3${CODE.slice(1)}`, /newer version/],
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

test("a link that mail has encoded again opens", async ({ page }) => {
  await page.goto(`#%2Fc%2F${CODE}%29%20see%20you`);
  await expect(field(page, "Target")).toBeVisible();
});

test("a code is found in a pasted message", async ({ page }) => {
  await playAsGuest(page);
  await button(page, "Paste a code").click();
  await field(page, "Code or link").fill(CODE.slice(0, -2));
  await button(page, "Open").click();
  await expectRefusal(page, "Code or link", /cut short or altered/);
  await field(page, "Code or link").fill("42");
  await button(page, "Open").click();
  await expectRefusal(page, "Code or link", /no link or code/);

  await field(page, "Code or link").fill(`My code is ${CODE}, try it!`);
  await button(page, "Open").click();
  await fire(page, "4,8,1", "6,8,1", "8,4,0");
  await expect(heading(page, "Fleet sunk")).toBeVisible();
});
