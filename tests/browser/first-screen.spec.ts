// What a visitor sees and can do before the module has arrived.

import path from "node:path";
import type { Page } from "@playwright/test";
import { test as base, expect } from "./support/fixtures";
import { LANGUAGES, speaker } from "./support/languages";
import { alert, button, field, heading, link, logOut, MIRA, playAsGuest, register } from "./support/player";
import { dist, repository, serve } from "./support/server";
import { filesBeforePlay } from "./support/size";

/** A line on which each download of the module stops half-way, until it is released. */
class Line {
  isHolding = true;
  private waiting: (() => void)[] = [];

  hold(sendRest: () => void): void {
    if (this.isHolding) this.waiting.push(sendRest);
    else sendRest();
  }

  release(): void {
    this.isHolding = false;
    for (const sendRest of this.waiting.splice(0)) sendRest();
  }
}

const test = base.extend<{ line: Line }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  line: ({}, use) => use(new Line()),
  site: async ({ line }, use) => {
    const site = await serve(dist, {
      send(name, contents, response) {
        if (!name.endsWith(".wasm")) return void response.end(contents);
        const half = contents.length >> 1;
        response.write(contents.subarray(0, half));
        line.hold(() => response.end(contents.subarray(half)));
      },
    });
    await use(site);
    await site.close();
  },
});

const EARLY = { waitUntil: "domcontentloaded" } as const;
const progress = (page: Page) => page.getByRole("progressbar", { includeHidden: true });
const hasStarted = (page: Page) => expect(progress(page)).toHaveCount(0);

/** Lists every element of the screen, with its place and its words. */
function layoutOf(page: Page): Promise<string[]> {
  return page.locator("#app *").evaluateAll((all) =>
    all.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [element.tagName, x, y, width, height, getComputedStyle(element).color, element.textContent].join();
    }),
  );
}

for (const [locale, viewport] of [
  ["en", { width: 1280, height: 720 }],
  ["es", { width: 320, height: 568 }],
  ["zh-Hans", { width: 844, height: 340 }],
] as const) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale, viewport });

    test("the screen comes first, with no other language, and nothing moves after", async ({ page, line, site }) => {
      await page.goto("./", EARLY);
      await expect(button(page, speaker(locale)("quick-battle"))).toBeVisible();
      await expect.poll(() => progress(page).evaluate((bar: HTMLProgressElement) => bar.position)).toBeCloseTo(0.5);
      await page.evaluate(() => scrollTo(0, 40));
      const before = await layoutOf(page);
      const asked = () => site.requests.map((request) => request.split("/").at(-1) || "index.html").sort();
      await expect.poll(asked).toEqual(filesBeforePlay(dist, locale));
      line.release();
      await hasStarted(page);
      expect(await layoutOf(page)).toEqual(before);
      await expect(page.getByRole("main")).toHaveCount(1);
    });
  });
}

test("the latest press on a game is shown, and carried out once", async ({ page, line }) => {
  await page.goto("./", EARLY);
  await button(page, "Quick match").click();
  await button(page, "Quick battle").click({ clickCount: 3 });
  await expect(page.locator(".busy")).toHaveText("Quick battle");
  line.release();
  await expect(page.getByRole("grid", { name: "Enemy surface" })).toBeVisible();
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":game:")))).toHaveLength(1);
  await page.goBack();
  await expect(heading(page, "Choose a game")).toBeVisible();
});

test("a login that is sent early is carried out, and is in no address", async ({ page, line, site }) => {
  line.release();
  await register(page);
  await logOut(page);
  line.isHolding = true;
  await page.reload(EARLY);
  await field(page, "User name").fill(MIRA.name);
  await field(page, "Password").fill(MIRA.password);
  await page.keyboard.press("Enter");
  await expect(page.locator(".busy")).toHaveText("Log in");
  expect(page.url()).toBe(`${site.url}#/`);
  line.release();
  await expect(heading(page, "Choose a game")).toBeVisible();
  expect(page.url()).toBe(`${site.url}#/`);
});

test("a field is not replaced while it is typed in, and its words reach the app", async ({ page, line }) => {
  await page.goto("./", EARLY);
  await field(page, "User name").fill("Mira");
  await field(page, "Password").fill("Har");
  const typedIn = await field(page, "Password").elementHandle();
  line.release();
  await expect(progress(page)).toBeHidden();
  await page.keyboard.type("bour");
  expect(await typedIn?.evaluate((input) => input === document.activeElement)).toBe(true);
  await button(page, "Show password").click();
  await expect(field(page, "Password")).toHaveAttribute("type", "text");
  await expect(field(page, "Password")).toHaveValue("Harbour");
  await expect(field(page, "User name")).toHaveValue("Mira");
  await expect(button(page, "Show password")).toBeFocused();
});

test("a language that is chosen early acts at once, and is saved", async ({ page, line }) => {
  const say = speaker("es");
  await page.goto("./", EARLY);
  await field(page, "User name").fill("Mira");
  await field(page, "Language").focus();
  await field(page, "Language").selectOption("es");
  await expect(field(page, say("field-name"))).toHaveValue("Mira");
  line.release();
  await hasStarted(page);
  await expect(field(page, say("field-name"))).toHaveValue("Mira");
  await expect(field(page, say("language"))).toBeFocused();
  await page.reload();
  await expect(heading(page, say("log-in"))).toBeVisible();
});

test("a backup that is chosen early is imported", async ({ page, line }) => {
  await page.goto("./", EARLY);
  await field(page, "Import backup").setInputFiles(path.join(repository, "tests/fixtures/v2/backup.json"));
  line.release();
  await expect(page.getByRole("status")).toContainText("Imported");
});

test("a link on the screen leads to the loading page, and then to its own", async ({ page, line }) => {
  await page.goto("./", EARLY);
  await button(page, "Quick battle").click();
  await link(page, "Create account").click();
  await expect(page.getByText("Loading…")).toBeVisible();
  await page.goBack();
  await link(page, "Forgot your password?").click();
  line.release();
  await expect(heading(page, "Reset your password")).toBeVisible();
});

for (const [who, prepare, address, title] of [
  ["who is logged in", playAsGuest, "./", "Choose a game"],
  ["who follows a link", async () => {}, "./#/daily", "Enemy waters"],
] as const) {
  test(`someone ${who} never has the first screen in the page`, async ({ page, line }) => {
    line.release();
    await prepare(page);
    await page.goto("about:blank");
    line.isHolding = true;
    await page.addInitScript(() => {
      const check = () => document.querySelector(".first-screen") && console.error("The first screen is shown.");
      new MutationObserver(check).observe(document, { childList: true, subtree: true });
    });
    await page.goto(address, EARLY);
    await expect(page.getByText("Loading…")).toBeVisible();
    await expect(progress(page)).toBeVisible();
    line.release();
    await expect(heading(page, title)).toBeVisible();
  });
}

test.describe("a stall", () => {
  test.beforeEach(async ({ page }) => {
    await page.clock.install();
    await page.goto("./", EARLY);
    await field(page, "User name").fill("Mira");
    await button(page, "Quick match").click();
    await expect.poll(() => progress(page).evaluate((bar: HTMLProgressElement) => bar.position)).toBeCloseTo(0.5, 5);
    await page.clock.fastForward(10_000);
    await expect(alert(page)).toContainText("The download has stopped");
  });

  test("can be tried again and again, and the press still counts", async ({ page, line, site }) => {
    const downloads = () => site.requests.filter((request) => request.endsWith(".wasm")).length;
    await button(page, "Try again").click();
    await expect.poll(downloads).toBe(2);
    await expect(async () => {
      await page.clock.fastForward(10_000);
      await expect(alert(page)).toBeVisible({ timeout: 500 });
    }).toPass();
    await expect(field(page, "User name")).toHaveValue("Mira");
    line.isHolding = false;
    await button(page, "Try again").click();
    await expect(heading(page, "Round 1")).toBeVisible();
  });

  test("ends by itself if the download goes on", async ({ page, line }) => {
    line.release();
    await expect(heading(page, "Round 1")).toBeVisible();
    await expect(alert(page)).toHaveCount(0);
  });
});

test("with no service worker, every language is there offline once the app has started", async ({ page, line }) => {
  line.release();
  await page.goto("./");
  await expect(page.locator("script[data-catalogue]:empty")).toHaveCount(0);
  await page.context().setOffline(true);
  for (const language of LANGUAGES.toReversed()) {
    await page.locator("#language").selectOption(language);
    await expect(heading(page, speaker(language)("log-in"))).toBeVisible();
  }
});

test("a language that has not arrived says so, and comes with the connection", async ({ page, line, faults }) => {
  faults.allow(/Failed to load resource/);
  line.release();
  await page.route("**/words-es-*", (route) => route.abort());
  await page.goto("./");
  await page.context().setOffline(true);
  await field(page, "Language").selectOption("es");
  await expect(alert(page)).toContainText("will change to Español");
  await page.unrouteAll();
  await page.context().setOffline(false);
  await expect(heading(page, speaker("es")("log-in"))).toBeVisible();
  await expect(alert(page)).toHaveCount(0);
});
