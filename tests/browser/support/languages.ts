// The catalogues, so that a test can find a control by its name in any language.
import { readdirSync, readFileSync } from "node:fs";
import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import type { Page } from "@playwright/test";
import { expect } from "./fixtures";
import { repository } from "./server";

export const LANGUAGES = readdirSync(`${repository}/locales`)
  .filter((file) => file.endsWith(".ftl"))
  .map((file) => file.replace(".ftl", ""));

export const catalogue = (tag: string) => readFileSync(`${repository}/locales/${tag}.ftl`, "utf8");

/** Matches a comment, an id, a variant's key, a placeable, the head of a selector or a tag; or else a word. */
export const SYNTAX_OR_WORD = /^#.*|^[\w-]+ =|\*?\[[\w-]+\]|\{ [$\w-]+ (?:\}|->)|<\/?\w+>|(\p{L})(\p{L}*)/gmu;

export function wordsOf(tag: string): Set<string> {
  const words = [...catalogue(tag).matchAll(SYNTAX_OR_WORD)].filter(([, first]) => first).map(([word]) => word);
  // Chinese has no spaces, so a Latin word can be part of a longer run of letters.
  return new Set(words.flatMap((word) => [word, ...(word.match(/[a-z]+/gi) ?? [])]));
}

/** Makes a function that gives a message by its id, as the page shows it. */
export function speaker(tag: string): (id: string, variables?: Record<string, FluentVariable>) => string {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  bundle.addResource(new FluentResource(catalogue(tag)));
  return (id, variables) => {
    const pattern = bundle.getMessage(id)?.value;
    if (!pattern) throw new Error(`${tag} has no message ${id}`);
    return bundle.formatPattern(pattern, variables).replace(/<\/?\w+>/g, "");
  };
}

/** With no script to choose a language, the page asks for JavaScript in every language. */
export const NEEDS_JAVASCRIPT = LANGUAGES.map((tag) => speaker(tag)("boot-needs-javascript"));

/** Changes the language as another tab would, which works on any screen and at any width. */
export async function switchLanguage(page: Page, language: string): Promise<void> {
  await page.evaluate((language) => {
    const key = "second-guess:preferences";
    const first = { version: 2, login: "logged-out", theme: "system", sound: false, pace: "brisk" };
    localStorage[key] = JSON.stringify({ ...first, ...JSON.parse(localStorage[key] ?? "{}"), language });
    dispatchEvent(new StorageEvent("storage", { key }));
  }, language);
  await expect(page.locator("html")).toHaveAttribute("lang", language);
}
