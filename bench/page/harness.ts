// What every part shares: a page with the robot in it, and the way figures are printed.

import path from "node:path";
import { test as base } from "../../tests/browser/support/fixtures";
import { goTo, radio, register } from "../../tests/browser/support/player";
import { repository } from "../../tests/browser/support/server";
import { installRobot } from "./robot";

export type Page = Parameters<typeof register>[0];

export const emptyPage = path.join(repository, "target/empty-page");

export const test = base.extend<{ newPlayer: (pace?: string) => Promise<Page> }>({
  /** A new account in a browser profile of its own. */
  newPlayer: ({ newProfile }, use) =>
    use(async (pace = "Instant") => {
      const page = await (await newProfile()).newPage();
      await page.addInitScript(installRobot);
      await register(page);
      await goTo(page, "Settings");
      await radio(page, pace).check();
      return page;
    }),
});

/** By nearest rank. */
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
