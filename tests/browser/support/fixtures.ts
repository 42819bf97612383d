// Every test imports `test` and `expect` from here. `page.goto("./")` or `page.goto("#/rps")` opens the release
// build, and the test fails on a console error, a page error, a policy violation or a request to another origin.

import { type BrowserContext, type BrowserContextOptions, test as base, expect, type Page } from "@playwright/test";
import { dist, type Site, serve } from "./server";

export { expect };

/** Runs in the page. The loader removes its progress bar last of all. */
function whenStarted(): Promise<void> {
  return new Promise((started) => {
    const check = () => document.querySelector("#download") || started();
    new MutationObserver(check).observe(document.body, { childList: true });
    check();
  });
}

/** Has `goto` and `reload` end once the app has started or failed, unless a test gives them options. */
function waitForAppAfterLoads(page: Page): void {
  const [goto, reload] = [page.goto.bind(page), page.reload.bind(page)];
  async function andWait<T>(loading: Promise<T>): Promise<T> {
    const response = await loading;
    await page.evaluate(whenStarted);
    return response;
  }
  page.goto = (address, options) => (options ? goto(address, options) : andWait(goto(address)));
  page.reload = (options) => (options ? reload(options) : andWait(reload()));
}

/** What has gone wrong in the browser during one test. */
class Faults {
  private readonly seen: string[] = [];
  private readonly allowed: RegExp[] = [];

  /** Excuses faults that the test causes on purpose. */
  allow(...patterns: RegExp[]): void {
    this.allowed.push(...patterns);
  }

  unexpected(): string[] {
    return this.seen.filter((fault) => !this.allowed.some((pattern) => pattern.test(fault)));
  }

  async watch(context: BrowserContext, origin: string): Promise<void> {
    context.on("console", (message) => {
      if (message.type() === "error") this.seen.push(`console error: ${message.text()}`);
    });
    context.on("page", waitForAppAfterLoads);
    context.on("weberror", (error) => this.seen.push(`page error: ${error.error()}`));
    context.on("request", (request) => {
      const url = new URL(request.url());
      if (url.protocol.startsWith("http") && url.origin !== origin) this.seen.push(`request to another origin: ${url}`);
    });
    await context.addInitScript(() =>
      addEventListener("securitypolicyviolation", (event) =>
        console.error(`Content Security Policy violation: ${event.effectiveDirective} ${event.blockedURI}`),
      ),
    );
  }
}

interface Fixtures {
  /** This is the host of `dist/`. Override it to serve something else. */
  site: Site;
  faults: Faults;
  /** Opens another browser profile, with storage of its own, watched like the first. */
  newProfile: (options?: BrowserContextOptions) => Promise<BrowserContext>;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve(dist);
    await use(site);
    await site.close();
  },
  baseURL: ({ site }, use) => use(site.url),
  faults: [
    async ({ context, site }, use) => {
      const faults = new Faults();
      await faults.watch(context, new URL(site.url).origin);
      await use(faults);
      expect(faults.unexpected(), "faults in the browser").toEqual([]);
    },
    { auto: true },
  ],
  newProfile: async ({ browser, faults, site }, use) => {
    const profiles: BrowserContext[] = [];
    await use(async (options) => {
      const profile = await browser.newContext(options);
      profiles.push(profile);
      await faults.watch(profile, new URL(site.url).origin);
      return profile;
    });
    await Promise.all(profiles.map((profile) => profile.close()));
  },
});
