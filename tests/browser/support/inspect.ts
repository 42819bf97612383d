// Checks that suit any screen: axe, and a list of every word shown.

import type { Page } from "@playwright/test";
import axe from "axe-core";

const STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** Runs axe. If `rules` are given, it runs only those. */
export async function violations(page: Page, rules?: string[]): Promise<string[]> {
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(axe.source);
  const runOnly = rules ? { type: "rule" as const, values: rules } : { type: "tag" as const, values: STANDARDS };
  return page.evaluate(async (runOnly) => {
    const tester = (window as unknown as { axe: typeof axe }).axe;
    const { violations } = await tester.run({ runOnly, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
  }, runOnly);
}

/** Lists the words that a player sees or hears, but for text that is theirs or is frozen: names, keys, seals and codes. */
export function wordsOn(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const texts = [document.title];
    for (const element of document.querySelectorAll(
      "#app *:not(bdi, bdi *, code, code *, kbd, kbd *, textarea, select *)",
    )) {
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

/** Resizes the window, and waits until the page has taken the arrangement for that size. */
export async function resize(page: Page, size: { width: number; height: number }): Promise<void> {
  await page.setViewportSize(size);
  // Media queries are evaluated as a frame begins, and the page is drawn again before the next one.
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
}
