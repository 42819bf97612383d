// Every word on every screen comes from the catalogue, and none is changed behind a browser translator's back.
//
// The pseudo-locale puts a soft hyphen inside each of the catalogue's words. Playwright skips those when it looks for
// a name, so the tour still finds its way, and any word without one has bypassed the catalogue.

import { expect, test } from "./support/fixtures";
import { wordsOn } from "./support/inspect";
import { catalogue, SYNTAX_OR_WORD } from "./support/languages";
import { LONG_NAME, TOURS } from "./support/tour";
import { translate } from "./support/translator";

const MARK = "\u00ad";

function pseudoLocale(source: string): string {
  return source.replace(SYNTAX_OR_WORD, (all, first, rest) => (first ? first + MARK + rest : all));
}

/** What the tour types, which sentences then quote. */
const TYPED = [LONG_NAME, "W", "x"];
/** The browser names the months and the days of the week. */
const DATES = Array.from({ length: 24 }, (_, step) => new Date(2026, step, step + 1)).flatMap((date) =>
  (["full", "medium"] as const).flatMap((dateStyle) => date.toLocaleDateString("en-US", { dateStyle }).split(/,? /)),
);
const isDate = (word: string) => word.length > 2 && DATES.some((name) => name.startsWith(word));

for (const [name, tour] of Object.entries(TOURS)) {
  test(`no word bypasses the catalogue, and a translated page stays true: ${name}`, async ({ page }) => {
    await page.addInitScript(translate);
    await page.addInitScript(
      (textContent) => {
        const catalogue = Object.assign(document.createElement("script"), { id: "catalogue", type: "text/plain" });
        addEventListener("DOMContentLoaded", () => document.head.append(Object.assign(catalogue, { textContent })));
      },
      pseudoLocale(catalogue("en")),
    );

    async function check(place: string): Promise<void> {
      await expect(page.locator("font").first()).toBeAttached();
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
