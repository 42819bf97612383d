// Every word on every screen comes from the catalogue.
//
// The pseudo-locale puts a soft hyphen inside each of the catalogue's words. Playwright skips those when it looks for
// a name, so the tour still finds its way, and any word without one has bypassed the catalogue.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { LONG_NAME, TOURS } from "./support/tour";

const ENGLISH = ["en", "en-coach", "en-habits"]
  .map((part) => readFileSync(`${__dirname}/../../locales/${part}.ftl`, "utf8"))
  .join("");
const MARK = "\u00ad";
/** A comment, an id, a variant's key, a placeable, the head of a selector or a tag; or else a word. */
const SYNTAX_OR_WORD = /^#.*|^[\w-]+ =|\*?\[[\w-]+\]|\{ [$\w-]+ (?:\}|->)|<\/?\w+>|(\p{L})(\p{L}*)/gmu;

function pseudoLocale(catalogue: string): string {
  return catalogue.replace(SYNTAX_OR_WORD, (all, first, rest) => (first ? first + MARK + rest : all));
}

/** What a player sees or hears, but for text that is theirs or is frozen: names, keys, seals and codes. */
function wordsOn(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const texts = [document.title];
    for (const element of document.querySelectorAll("#app *:not(bdi, code, code *, kbd, textarea)")) {
      const own = [...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data);
      const spoken = ["aria-label", "aria-description", "placeholder", "title", "alt"];
      const styled = ["::before", "::after"].map((part) => getComputedStyle(element, part).content);
      texts.push(...own, ...spoken.map((name) => element.getAttribute(name) ?? ""));
      texts.push(...styled.filter((content) => content.startsWith('"')));
    }
    texts.push(...[...document.querySelectorAll("textarea")].map((area) => area.value.replace(/http\S+/, "")));
    return texts.flatMap((text) => text.match(/[\p{L}\u00ad]+/gu) ?? []);
  });
}

/** What the tour types, which sentences then quote. */
const TYPED = [LONG_NAME, "W", "x"];
/** The browser names the months and the days of the week. */
const DATES = Array.from({ length: 24 }, (_, step) => new Date(2026, step, step + 1)).flatMap((date) =>
  (["full", "medium"] as const).flatMap((dateStyle) => date.toLocaleDateString("en-GB", { dateStyle }).split(/,? /)),
);
const isDate = (word: string) => word.length > 2 && DATES.some((name) => name.startsWith(word));

for (const [name, tour] of Object.entries(TOURS)) {
  test(`no word bypasses the catalogue: ${name}`, async ({ page }) => {
    await page.addInitScript((textContent) => {
      const catalogue = Object.assign(document.createElement("script"), { id: "catalogue", type: "text/plain" });
      addEventListener("DOMContentLoaded", () => document.head.append(Object.assign(catalogue, { textContent })));
    }, pseudoLocale(ENGLISH));

    async function check(place: string): Promise<void> {
      const words = await wordsOn(page);
      expect(words.length, place).toBeGreaterThan(10);
      expect(
        words.filter((word) => !word.includes(MARK) && !TYPED.includes(word) && !isDate(word)),
        place,
      ).toEqual([]);
    }
    await tour(page, {
      async screen(title) {
        await expect(page.getByRole("heading", { name: title, exact: true }).first()).toBeVisible();
        await check(title);
      },
      moment: check,
    });
  });
}
