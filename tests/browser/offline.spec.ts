// The service worker: playing offline, installing, and moving to a new build.

import { appendFileSync, cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { test as base, expect } from "./support/fixtures";
import { speaker } from "./support/languages";
import { awaitOfflineCopy } from "./support/offline";
import { button, field, heading, playAsGuest, playRounds, startBattle, startRps, winBattle } from "./support/player";
import { dist, type Hosting, serve } from "./support/server";

const test = base.extend<{ host: string; hosting: Hosting }>({
  hosting: [{}, { option: true }],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use, { outputDir }) => {
    const folder = path.join(outputDir, "host");
    cpSync(dist, folder, { recursive: true });
    await use(folder);
  },
  site: async ({ host, hosting }, use) => {
    const site = await serve(host, hosting);
    await use(site);
    await site.close();
  },
});

const NEXT_MODULE = "next_bg.wasm";

/** Replaces the build with one that has another id and another module, and deletes the old module. */
function deploy(host: string): void {
  const module = readdirSync(host).find((name) => name.endsWith(".wasm")) ?? "";
  const [, id] = readFileSync(`${host}/index.html`, "utf8").match(/name="build" content="(.+?)"/) ?? [];
  renameSync(`${host}/${module}`, `${host}/${NEXT_MODULE}`);
  for (const file of [`${host}/index.html`, `${host}/service-worker.js`]) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(module, NEXT_MODULE).replaceAll(id, "next-build"));
  }
}

const build = (page: Page) => page.locator("meta[name=build]");
const offer = (page: Page) => page.getByRole("complementary", { name: "New version" });
const returnToTab = (page: Page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

/** Has the browser fetch the host's service worker, and tells how its installation ends. */
function install(page: Page): Promise<ServiceWorkerState | undefined> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    await new Promise((changed) => worker?.addEventListener("statechange", changed));
    return worker?.state;
  });
}

const CACHING: Record<string, Hosting["headers"]> = {
  "no caching header": {},
  "no-store": { "Cache-Control": "no-store" },
  "no-cache and Vary: *": { "Cache-Control": "private, no-cache", Vary: "*" },
  "a year’s max-age": { "Cache-Control": "public, max-age=31536000, immutable" },
};

const ENCODINGS: Record<string, Hosting["encode"]> = {
  identity: undefined,
  gzip: (contents) => gzipSync(contents, { level: 1 }),
  br: (contents) => brotliCompressSync(contents, { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } }),
};

for (const [caching, headers] of Object.entries(CACHING)) {
  for (const [encoding, encode] of Object.entries(ENCODINGS)) {
    test.describe(`with ${caching}, encoded as ${encoding}`, () => {
      test.use({ hosting: { headers: encode ? { ...headers, "Content-Encoding": encoding } : headers, encode } });

      test("after one visit, the app reloads and plays with the host gone", async ({ page, context, site }) => {
        await page.goto("./");
        await awaitOfflineCopy(page);
        await site.close();
        await context.setOffline(true);

        await playAsGuest(page);
        await startRps(page);
        await playRounds(page, "Rock");
        await page.reload();
        await expect(heading(page, "Round 2")).toBeVisible();
        await startBattle(page, "Admiral");
        await winBattle(page);
        await expect(offer(page)).toHaveCount(0);
      });
    });
  }

  test.describe(`with ${caching}`, () => {
    test.use({ hosting: { headers } });

    test("a new build arrives, and works with the host gone", async ({ page, host, site }) => {
      await playAsGuest(page);
      await awaitOfflineCopy(page);
      deploy(host);
      await returnToTab(page);
      await expect(offer(page)).toBeVisible();
      await site.close();
      await button(offer(page), "Update").click();
      await expect(build(page)).toHaveAttribute("content", "next-build");
      await expect(heading(page, "Choose a game")).toBeVisible();
    });
  });
}

test("Chromium finds nothing against installing it", async ({ playwright, launchOptions, site }, { outputDir }) => {
  // A private window, which other tests have, can install nothing.
  const profile = await playwright.chromium.launchPersistentContext(path.join(outputDir, "profile"), launchOptions);
  const page = await profile.newPage();
  await page.goto(site.url);
  await expect(field(page, "User name")).toBeVisible();
  const devtools = await profile.newCDPSession(page);
  expect((await devtools.send("Page.getAppManifest")).url).toBe(`${site.url}manifest.json`);
  expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  await profile.close();
});

test("a later visit offline can change to a language that was never used", async ({ page, context, site }) => {
  await page.goto("./");
  await awaitOfflineCopy(page);
  await site.close();
  await context.setOffline(true);
  await page.reload();
  await field(page, "Language").selectOption("zh-Hans");
  await page.reload();
  await button(page, speaker("zh-Hans")("quick-match")).click();
  await expect(heading(page, speaker("zh-Hans")("round-number", { number: "1" }))).toBeVisible();
});

test("the manifest of another language is there offline", async ({ page, site }) => {
  await page.goto(site.url);
  await awaitOfflineCopy(page);
  await site.close();
  await field(page, "Language").selectOption("es");
  await expect(page.locator("link[rel=manifest]")).toHaveAttribute("href", "manifest.es.json");
  const devtools = await page.context().newCDPSession(page);
  const { data } = await devtools.send("Page.getAppManifest");
  expect(JSON.parse(data ?? "")).toMatchObject({ lang: "es" });
});

test("a new build is offered, never forced, and keeps the game", async ({ page, context, host, site }) => {
  await playAsGuest(page);
  await startRps(page);
  await awaitOfflineCopy(page);
  await page.evaluate(() => caches.open("another-app").then(() => {}));
  deploy(host);

  await returnToTab(page);
  await expect(offer(page)).toBeVisible();
  await playRounds(page, "Rock");
  await button(offer(page), "Later").click();
  await expect(offer(page)).toHaveCount(0);
  await page.reload();
  await expect(heading(page, "Round 2")).toBeVisible();
  await expect(build(page)).not.toHaveAttribute("content", "next-build");

  const otherTab = await context.newPage();
  await otherTab.goto(page.url());
  await button(offer(otherTab), "Later").click();
  await button(offer(page), "Update").click();
  await expect(build(page)).toHaveAttribute("content", "next-build");
  await playRounds(page, "Paper");
  await expect(heading(otherTab, "Round 3")).toBeVisible();
  await expect(build(otherTab)).not.toHaveAttribute("content", "next-build");
  await button(offer(otherTab), "Update").click();
  await expect(build(otherTab)).toHaveAttribute("content", "next-build");
  await expect
    .poll(() => page.evaluate(() => caches.keys()))
    .toEqual(["another-app", expect.stringMatching(/next-build$/)]);

  await site.close();
  await page.reload();
  await expect(heading(page, "Round 3")).toBeVisible();
  await expect(build(page)).toHaveAttribute("content", "next-build");
});

test("a build that is only half uploaded is not taken", async ({ page, host, faults }) => {
  faults.allow(new RegExp(NEXT_MODULE), /Failed to fetch/, /404/);
  await playAsGuest(page);
  await awaitOfflineCopy(page);
  deploy(host);
  rmSync(`${host}/${NEXT_MODULE}`);

  expect(await install(page)).toBe("redundant");
  await page.reload();
  await expect(heading(page, "Choose a game")).toBeVisible();
  await expect(offer(page)).toHaveCount(0);
});

test("a page that is only half uploaded is not taken until it is whole", async ({ page, host }) => {
  await playAsGuest(page);
  await awaitOfflineCopy(page);
  deploy(host);
  const whole = readFileSync(`${host}/index.html`, "utf8");
  writeFileSync(`${host}/index.html`, whole.slice(0, whole.lastIndexOf("</script>")));
  expect(await install(page)).toBe("redundant");

  writeFileSync(`${host}/index.html`, whole);
  await returnToTab(page);
  await button(offer(page), "Update").click();
  await expect(build(page)).toHaveAttribute("content", "next-build");
  await expect(heading(page, "Choose a game")).toBeVisible();
});

test("a module that is only half uploaded is not taken", async ({ page, host, faults }) => {
  faults.allow(/integrity/, /Failed to fetch/);
  await playAsGuest(page);
  await awaitOfflineCopy(page);
  deploy(host);
  writeFileSync(`${host}/${NEXT_MODULE}`, readFileSync(`${host}/${NEXT_MODULE}`).subarray(0, 1000));
  expect(await install(page)).toBe("redundant");
});

test("a deleted cache is filled again at the next visit", async ({ page, site }) => {
  await playAsGuest(page);
  await awaitOfflineCopy(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

  await page.reload();
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("index.html")))).toBe(true);
  await site.close();
  await page.reload();
  await expect(heading(page, "Choose a game")).toBeVisible();
});

test("a host that rewrites the icons and the manifest does not block offline play", async ({ page, host, site }) => {
  for (const name of ["icon.svg", "icon-192.png", "icon-512.png", "manifest.json"]) {
    appendFileSync(`${host}/${name}`, "\n");
  }
  await playAsGuest(page);
  await awaitOfflineCopy(page);
  await site.close();
  await page.reload();
  await expect(heading(page, "Choose a game")).toBeVisible();
});

test("a copy in a sub-folder of another is offered no false update", async ({ page, host, site }) => {
  cpSync(dist, `${host}/copy`, { recursive: true });
  await page.goto("./");
  await awaitOfflineCopy(page);

  await page.goto("copy/");
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL))
    .toBe(`${site.url}copy/service-worker.js`);
  await awaitOfflineCopy(page);
  await expect(offer(page)).toHaveCount(0);
});
