// Back, Forward and a reload do what they do on a plain web page.

import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { storeGames } from "./support/history";
import { fire, goTo, heading, link, playAsGuest, resign, startBattle, useTool } from "./support/player";

test.use({ viewport: { width: 390, height: 500 } });

const scrolled = (page: Page) => page.evaluate(() => scrollY);

/** Scrolls, and ends once the page has heard of it. */
function scrollTo(page: Page, top: number): Promise<unknown> {
  return page.evaluate(
    (top) =>
      new Promise((heard) => {
        addEventListener("scroll", heard, { once: true });
        window.scrollTo({ top });
      }),
    top,
  );
}

test("Back, Forward and a reload return to where each page was scrolled, and a link to its top", async ({ page }) => {
  await playAsGuest(page);
  await storeGames(page, "guest", 30);
  await goTo(page, "History");
  const review = link(page, /^Review/).nth(15);
  await review.scrollIntoViewIfNeeded();
  await review.click({ trial: true });
  const inHistory = await scrolled(page);
  expect(inHistory).toBeGreaterThan(500);
  await review.click();
  await expect(heading(page, "Review")).toBeInViewport();
  await scrollTo(page, 80);

  await page.goBack();
  await expect(heading(page, "History")).toBeAttached();
  await expect.poll(() => scrolled(page)).toBe(inHistory);
  await page.reload();
  await expect.poll(() => scrolled(page)).toBe(inHistory);
  await page.goForward();
  await expect(heading(page, "Review")).toBeAttached();
  await expect.poll(() => scrolled(page)).toBe(80);

  await page.goto("#/history");
  await expect(heading(page, "History")).toBeInViewport();
});

test("Back returns to its place in a review, which is worked out in steps", async ({ page }) => {
  await playAsGuest(page);
  await startBattle(page, "Classic");
  await fire(page, "1,1", "2,2", "3,3", "4,4");
  await resign(page);
  await link(page, "Review").click();
  await expect(heading(page, "Shot by shot")).toBeVisible();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await scrollTo(page, 700);
  await page.goto("#/settings");
  await expect(heading(page, "Settings")).toBeInViewport();
  await page.goBack();
  await expect(heading(page, "Shot by shot")).toBeVisible();
  await expect.poll(() => scrolled(page)).toBe(700);
});

test("Back leaves an open question unanswered, and both pages usable", async ({ page }) => {
  await playAsGuest(page);
  await startBattle(page);
  await useTool(page, "Resign");
  await page.goBack();
  await expect(heading(page, "Choose a game")).toBeFocused();
  await page.goForward();
  await fire(page, "5,5,1");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("the depth tabs leave the keys for Back and Forward to the browser", async ({ page }) => {
  await page.goto("#/daily");
  const surface = page.getByRole("tab", { name: "Surface" });
  const isLeftAlone = await surface.evaluate((tab) =>
    tab.dispatchEvent(
      new KeyboardEvent("keydown", { key: "ArrowLeft", altKey: true, bubbles: true, cancelable: true }),
    ),
  );
  expect(isLeftAlone).toBe(true);
  await expect(surface).toHaveAttribute("aria-selected", "true");
});
