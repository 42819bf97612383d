// Every stop of every tour, in each language, on each display: no text over text or over a board, nothing clipped
// and no sideways scroll. The checks are in `support/layout.ts`.
//
// `-g "layout of puzzles"` walks one tour. LAYOUT_LANGUAGES=en,es and LAYOUT_DISPLAYS=320x568 narrow the sweep, and
// LAYOUT_SCREENSHOTS=FOLDER saves a picture of everything that it checks.

import type { CDPSession, Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { resize } from "./support/inspect";
import { LANGUAGES, speaker } from "./support/languages";
import { type LayoutFault, layoutFaults } from "./support/layout";
import { heading } from "./support/player";
import {
  isMenuOpen,
  openerOfDialog,
  pressIfThere,
  reopenDialog,
  reopenMenu,
  switchLanguageAndReopen,
  trackClicks,
} from "./support/reopen";
import { LONG_NAME, type MomentDetails, TOURS } from "./support/tour";

interface Display {
  width: number;
  height: number;
  hasTouch: boolean;
  /** This is the browser's own setting for the size of text, in pixels. It also scales `rem` in media queries. */
  fontSize: number;
}

/** A change of font size is slow, so the displays that share one stand together. */
const DISPLAYS: Record<string, Display> = {
  "320x568": { width: 320, height: 568, hasTouch: true, fontSize: 16 },
  "390x664": { width: 390, height: 664, hasTouch: true, fontSize: 16 },
  "844x340": { width: 844, height: 340, hasTouch: true, fontSize: 16 },
  "1280x720": { width: 1280, height: 720, hasTouch: false, fontSize: 16 },
  "390x664-text200": { width: 390, height: 664, hasTouch: true, fontSize: 32 },
  "1280x720-text200": { width: 1280, height: 720, hasTouch: false, fontSize: 32 },
};

const WIDE = "1280x720";

/** Between stops the window is narrow, so that a tour opens the phone's menu. A tour types, so it has a mouse. */
const BETWEEN_STOPS: Display = { width: 390, height: 664, hasTouch: false, fontSize: 16 };

const languages = process.env.LAYOUT_LANGUAGES?.split(",") ?? LANGUAGES;
const displayNames = process.env.LAYOUT_DISPLAYS?.split(",") ?? Object.keys(DISPLAYS);
const screenshotFolder = process.env.LAYOUT_SCREENSHOTS;

async function emulate(page: Page, devtools: CDPSession, display: Display): Promise<void> {
  const { width, height, hasTouch, fontSize } = display;
  await devtools.send("Emulation.setTouchEmulationEnabled", { enabled: hasTouch });
  const html = page.locator("html");
  if ((await html.evaluate((it) => getComputedStyle(it).fontSize)) !== `${fontSize}px`) {
    await devtools.send("Page.setFontSizes", { fontSizes: { standard: fontSize } });
    await expect(html).toHaveCSS("font-size", `${fontSize}px`);
    // Chromium does not always send a media query's `change` event for a new font size, but it does for a resize.
    await page.setViewportSize({ width: width + 1, height });
  }
  await resize(page, { width, height });
}

/** Saves a picture for each window's height of the page. Playwright's `fullPage` would turn off the touch emulation. */
async function saveScreenshots(page: Page, pathStem: string): Promise<void> {
  const count = await page.evaluate(() => Math.ceil(document.documentElement.scrollHeight / innerHeight));
  for (let index = 0; index < count; index++) {
    await page.evaluate((index) => scrollTo(0, index * innerHeight), index);
    await page.screenshot({ path: `${pathStem}.${index + 1}.png` });
  }
}

/** Checks one stop in each language on each display. Gives a line for each fault, with everywhere that it was seen. */
async function sweep(
  page: Page,
  devtools: CDPSession,
  screenshotName: string,
  details: MomentDetails,
): Promise<string[]> {
  const sightings = new Map<string, string[]>();
  for (const language of languages) {
    await switchLanguageAndReopen(page, language);
    const opener = await openerOfDialog(page);
    const hasOpenMenu = await isMenuOpen(page);
    const show = async (display: Display) => {
      await emulate(page, devtools, display);
      if (hasOpenMenu) await reopenMenu(page);
      if (opener) await reopenDialog(page, opener);
    };
    if (details.shownBy) await pressIfThere(page, speaker(language)(details.shownBy));
    for (const name of displayNames.filter((name) => !details.isForPhones || name !== WIDE)) {
      await show(DISPLAYS[name]);
      for (const { kind, elements } of await layoutFaults(page, [LONG_NAME])) {
        const fault = `${kind}: ${elements}`;
        sightings.set(fault, [...(sightings.get(fault) ?? []), `${language} ${name}`]);
      }
      if (screenshotFolder) await saveScreenshots(page, `${screenshotFolder}/${language}/${name}/${screenshotName}`);
    }
    await show(BETWEEN_STOPS);
  }
  await switchLanguageAndReopen(page, "en");
  return [...sightings].map(([fault, places]) => `${fault} (${places.join(", ")})`);
}

test.use({ viewport: { width: BETWEEN_STOPS.width, height: BETWEEN_STOPS.height } });

for (const [tourName, tour] of Object.entries(TOURS)) {
  test(`the layout of ${tourName} has no fault`, async ({ page }) => {
    test.slow();
    await trackClicks(page);
    const devtools = await page.context().newCDPSession(page);
    let stopCount = 0;

    async function moment(stop: string, details: MomentDetails = {}): Promise<void> {
      stopCount += 1;
      const screenshotName = `${tourName}-${String(stopCount).padStart(2, "0")}-${stop.replace(/\W+/g, "-")}`;
      const faults = await sweep(page, devtools, screenshotName, details);
      expect.soft(faults.length, [`${tourName}, stop ${stopCount}, “${stop}”`, ...faults].join("\n  ")).toBe(0);
    }

    await tour(page, {
      moment,
      async screen(title) {
        await expect(heading(page, title)).toBeVisible();
        await moment(title);
      },
    });
  });
}

test.describe("the sweep itself", () => {
  const OVER = "position: absolute; top: 0; left: 0; margin: 0";
  const NARROW = "width: 40px; white-space: nowrap; overflow: hidden";
  const BOARD = '<div class="water" style="height: 99px"></div>';
  const MENU = '<button aria-expanded="true">Menu</button>';
  const CASES: [string, LayoutFault["kind"][]][] = [
    [`One <p style="${OVER}">Two</p>`, ["text over text"]],
    [`<input> <p style="${OVER}">Two</p>`, ["text over text"]],
    [`One <svg class="icon" style="${OVER}" />`, ["text over text"]],
    [`${MENU} <nav style="${OVER}">Games</nav>`, ["text over text"]],
    [`${MENU} <nav style="${OVER}; background: #fff">Games</nav>`, []],
    [`One <p style="${OVER}; clip-path: inset(50%)">Two</p>`, []],
    [`One <details><summary></summary><p style="${OVER}">Two</p></details>`, []],
    [`${BOARD} <p style="${OVER}">Hit!</p>`, ["text over a board"]],
    [`${BOARD} <p style="${OVER}; opacity: 0">Hit!</p>`, []],
    [`<p style="${NARROW}">Far too many words</p>`, ["clipped"]],
    [`<p style="${NARROW}; text-overflow: ellipsis">Far too many words</p>`, ["clipped"]],
    [`<p style="${NARROW}; text-overflow: ellipsis">${LONG_NAME}</p>`, []],
    [`<p style="${NARROW}"><button style="width: 99px"></button></p>`, ["clipped"]],
    ['<p style="height: 20px; overflow: hidden">One<br>Two</p>', ["clipped"]],
    ['<p style="height: 20px; overflow: auto">One<br>Two</p> Three', []],
    ['<p style="margin-left: -9px">One</p>', ["clipped"]],
    ['<p class="button" style="width: 9px">One</p>', ["clipped"]],
    ['<p style="width: 200vw; height: 9px"></p>', ["sideways scroll"]],
    [`<p style="${NARROW}; overflow: auto">Far too many words</p>`, ["sideways scroll"]],
  ];

  test("finds each kind of fault, and excuses what is deliberate", async ({ page }) => {
    for (const [html, kinds] of CASES) {
      await page.setContent(`<!doctype html><body style="margin: 0">${html}`);
      const found = (await layoutFaults(page, [LONG_NAME])).map(({ kind }) => kind);
      expect.soft(found, html).toEqual(kinds);
    }
  });

  test("gives the page each display’s width, pointer and size of text", async ({ page }) => {
    await page.goto("./");
    const devtools = await page.context().newCDPSession(page);
    const matches = (query: string) => page.evaluate((query) => matchMedia(query).matches, query);
    for (const display of [...Object.values(DISPLAYS), BETWEEN_STOPS]) {
      await emulate(page, devtools, display);
      expect(await matches(`(width: ${display.width / display.fontSize}rem)`)).toBe(true);
      expect(await matches("(pointer: coarse)")).toBe(display.hasTouch);
    }
  });
});
