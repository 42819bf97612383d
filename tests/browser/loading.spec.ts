// When the app cannot start, and when it stops. `first-screen.spec.ts` has the time before it starts.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "./support/fixtures";
import { NEEDS_JAVASCRIPT } from "./support/languages";
import { alert, button, field, goTo, heading, playAsGuest, playRounds, startRps } from "./support/player";
import { dist, repository } from "./support/server";

// A service worker would answer for the host, which these tests make fail.
test.use({ serviceWorkers: "block" });

test("the words of the page and the manifest come from the catalogue", async ({ page, request }) => {
  const source = readFileSync(`${repository}/index.html`, "utf8");
  const texts = source.replace(/<style>.*?<\/style>/gs, "").split(/<[^>]*>/);
  expect(texts.filter((text) => !/^\s*({{ [a-z-]+ }})?\s*$/.test(text))).toEqual([]);

  await page.goto("./");
  const manifest = await (await request.get("manifest.json")).json();
  const catalogue = readFileSync(`${repository}/locales/en.ftl`, "utf8").split("\n");
  expect(catalogue).toContain(`app-name = ${manifest.name}`);
  expect(catalogue).toContain(`boot-description = ${manifest.description}`);
  await expect(page.locator("meta[name=description]")).toHaveAttribute("content", manifest.description);
  expect(await page.content()).not.toContain("{{ ");
});

test("without WebAssembly the page says what to do", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await page.goto("./");
  await expect(alert(page)).toContainText("needs WebAssembly");
});

test("without JavaScript the page says what to do", async ({ newProfile }) => {
  const page = await (await newProfile({ javaScriptEnabled: false })).newPage();
  await page.goto("./", { waitUntil: "load" });
  await expect(page.getByRole("paragraph")).toHaveText(NEEDS_JAVASCRIPT, { useInnerText: true });
});

for (const [fault, answer, sentence] of [
  ["is missing", { status: 404 }, "could not be downloaded"],
  ["is a web page", { body: "<p>Sign in to this network" }, "download was damaged"],
] as const) {
  test(`a download that ${fault} can be tried again`, async ({ page, faults }) => {
    faults.allow(/404/, /CompileError/);
    await page.route("**/*.wasm", (route) => route.fulfill(answer));
    await page.goto("./");
    await expect(alert(page)).toContainText(sentence);
    await page.unrouteAll();
    await button(page, "Reload").click();
    await expect(field(page, "User name")).toBeVisible();
  });
}

test("dist/index.html, opened from the disk, names the ways that work", async ({ page, faults }) => {
  // This is the browser's own complaint about preloading a file.
  faults.allow(/\.wasm/, /Failed to load resource/);
  await page.goto(pathToFileURL(`${dist}/index.html`).href);
  await expect(alert(page)).toContainText(/scripts\/run.*second-guess\.html/);
});

test("after a panic, a reload carries on from the last move", async ({ page, faults }) => {
  faults.allow(/Refused/, /panicked/, /unreachable/);
  await playAsGuest(page);
  await startRps(page);
  // Yew panics when the browser refuses to insert what it has drawn.
  await page.evaluate(() => {
    Node.prototype.insertBefore = () => {
      throw new Error("Refused");
    };
  });
  await playRounds(page, "Rock");
  await expect(alert(page)).toContainText("Something went wrong");
  await button(page, "Reload").click();
  await expect(heading(page, "Round 2")).toBeVisible();
});

test("an exception thrown through the module also shows a way back", async ({ page, faults }) => {
  faults.allow(/page error/);
  await playAsGuest(page);
  await goTo(page, "Settings");
  await page.evaluate(() => {
    URL.createObjectURL = () => {
      throw new Error("Refused");
    };
  });
  await button(page, "Export backup").click();
  await button(page, "Back to the start").click();
  await expect(heading(page, "Choose a game")).toBeVisible();
});
