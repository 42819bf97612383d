// What every benchmark of the page shares: a page with the robot in it, and the way figures are printed.

import path from "node:path";
import { test as base } from "../../tests/browser/support/fixtures";
import { goTo, radio, register } from "../../tests/browser/support/player";
import { dist, repository, type Site, serve } from "../../tests/browser/support/server";
import { installRobot } from "./robot";

export type Page = Parameters<typeof register>[0];

export const emptyPage = path.join(repository, "target/empty-page");

interface Build {
  folder: string;
  /** This is added to the name of each of the build's measures. */
  suffix: string;
}

const { BESIDE, BESIDE_SITE } = process.env;

/** Lists this build, and then the one that `BESIDE` names, if any. */
export const builds: Build[] = [
  { folder: dist, suffix: "" },
  ...(BESIDE_SITE ? [{ folder: path.resolve(repository, BESIDE_SITE), suffix: ` (${BESIDE})` }] : []),
];

export const test = base.extend<{ newPlayer: (pace?: string, folder?: string) => Promise<Page> }>({
  /** Makes a new account, with a browser profile and a host of its own. */
  newPlayer: async ({ browser, faults }, use) => {
    const opened: { site: Site; page: Page }[] = [];
    await use(async (pace = "Instant", folder = dist) => {
      const site = await serve(folder);
      const page = await browser.newPage({ baseURL: site.url });
      opened.push({ site, page });
      await faults.watch(page.context(), new URL(site.url).origin);
      await page.addInitScript(installRobot);
      await register(page);
      await goTo(page, "Settings");
      await radio(page, pace).check();
      return page;
    });
    for (const { site, page } of opened) await page.close().then(site.close);
  },
});

/** Gives each contestant's samples. They take turns, so that a busy moment of the machine falls on all. */
export async function inTurns<T>(
  contestants: T[],
  turns: number,
  sample: (contestant: T) => Promise<number | number[]>,
): Promise<number[][]> {
  const samples = contestants.map((): number[] => []);
  for (let turn = 0; turn < turns; turn++) {
    for (const [place, contestant] of contestants.entries()) samples[place].push(...[await sample(contestant)].flat());
  }
  return samples;
}

/** Finds a percentile by nearest rank. */
export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

export const median = (values: number[]) => percentile(values, 0.5);
export const ms = (time: number) => `${time.toFixed(time < 20 ? 1 : 0)} ms`;

export function spread(times: number[]): string {
  const [middle, high, most] = [0.5, 0.95, 1].map((share) => ms(percentile(times, share)));
  return `median ${middle}, 95th percentile ${high}, slowest ${most} (of ${times.length})`;
}

export function report(measure: string, figure: string): void {
  console.log(`${measure.padEnd(48)} ${figure}`);
}

export function compare(measure: string, unit: (value: number) => string, ours: number, reference: number): void {
  report(measure, `${unit(ours)} against ${unit(reference)}: ${(ours / reference).toFixed(2)}×`);
}
