// Presses every control of the tour twice. The second press must leave all as the first one left it.

import { isDeepStrictEqual } from "node:util";
import type { BrowserContext, Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { button, heading, MIRA, submitRegistration } from "./support/player";
import { DOUBLE_PRESS, elapse, type Spot, TIME_TO_LOOK } from "./support/presses";
import { type Control, installProbe, type Place } from "./support/probe";
import { stored } from "./support/storage";
import { TOURS } from "./support/tour";

const SIZES = { phone: { width: 390, height: 844 }, tablet: { width: 1024, height: 768 } };
type Means = "finger" | "Enter";
type ShowUnsaved = (page: Page, place: Place) => Promise<void>;
type Reach = () => Promise<unknown>;

async function showRecoveryCode(page: Page, address: string): Promise<void> {
  await page.evaluate(() => window.probe.restore({ address: "#/register", storage: {} }));
  await submitRegistration(page, MIRA);
  await page.evaluate((pause) => window.probe.outcome(pause), TIME_TO_LOOK);
  await page.evaluate((address) => window.probe.open(address), address);
}

async function pressInTurn(page: Page, place: Place, ...names: string[]): Promise<void> {
  await page.evaluate((place) => window.probe.restore(place), place);
  for (const name of names) {
    await button(page, name).first().dispatchEvent("click");
    await page.evaluate((pause) => window.probe.outcome(pause), TIME_TO_LOOK);
  }
}

/** How to bring back the stops that have controls which storage does not. Dialogs and menus need no entry. */
const UNSAVED: Record<string, ShowUnsaved> = {
  "the recovery code": (page) => showRecoveryCode(page, "#/"),
  "Your account is ready": (page) => showRecoveryCode(page, "#/recovery-code"),
  "a duel that is only watched": (page, place) => pressInTurn(page, place, "Just watching"),
  "a result’s link": (page, place) => pressInTurn(page, place, "Show the link"),
  "the mind test’s text to share": (page, place) => pressInTurn(page, place, "Show the link"),
  // Quit has been tried already, in a game in which it does not ask.
  "the dialog of /^Quit/": async (page, place) => {
    await pressInTurn(page, place);
    await page.keyboard.press("q");
    await page.evaluate((pause) => window.probe.outcome(pause), TIME_TO_LOOK);
  },
  Settings: (page) => showRecoveryCode(page, "#/settings"),
  "the answer": (page, place) => pressInTurn(page, place, "Show the answer"),
};

/** Tries controls on a page of its own, so that the tour goes on undisturbed. */
class Sweep {
  private place?: Place;

  constructor(
    private readonly page: Page,
    private readonly size: string,
    private readonly means: Means,
    /** Controls that have been tried. */
    readonly tried: Set<string>,
  ) {}

  async tryPlace(place: Place, showUnsaved?: ShowUnsaved): Promise<void> {
    if (!isDeepStrictEqual(place, this.place)) {
      this.place = place;
      await this.tryAll(() => this.page.evaluate((place) => window.probe.restore(place), place));
    }
    if (showUnsaved) await this.tryAll(() => showUnsaved(this.page, place));
  }

  /** `reach` brings back the screen, which each try may leave. */
  private async tryAll(reach: Reach): Promise<void> {
    await reach();
    const controls = await this.page.evaluate(() => window.probe.controls());
    let isFresh = true;
    for (const control of controls) {
      if (this.tried.has(control.id) || (control.repeats && !control.opens)) continue;
      this.tried.add(control.id);
      if (control.isRadio && this.means === "Enter") continue;
      if (!isFresh) await reach();
      isFresh = false;
      const opensDialog = !control.repeats && (await this.pressTwice(control)).includes("<dialog");
      if (control.opens || (opensDialog && !control.isInDialog)) {
        await this.tryAll(() => reach().then(() => this.pressOnce(control, TIME_TO_LOOK)));
      }
    }
  }

  /** Returns the outcome of one press. */
  private async pressTwice(control: Control): Promise<string> {
    const { spot, outcome } = await this.pressOnce(control, DOUBLE_PRESS);
    expect.soft(await this.press(spot, TIME_TO_LOOK), `${control.id}, on a ${this.size}`).toBe(outcome);
    return outcome;
  }

  private async pressOnce({ id, aims }: Control, pause: number): Promise<{ spot: Spot; outcome: string }> {
    const isByKey = this.means === "Enter";
    const spot = await this.page.evaluate(([id, isByKey]) => window.probe.approach(id, isByKey), [
      id,
      isByKey,
    ] as const);
    if (aims && !isByKey) await this.press(spot, TIME_TO_LOOK);
    return { spot, outcome: await this.press(spot, pause) };
  }

  /** The next press will come `pause` milliseconds after this one. */
  private async press({ x, y }: Spot, pause: number): Promise<string> {
    await (this.means === "Enter" ? this.page.keyboard.press("Enter") : this.page.touchscreen.tap(x, y));
    return this.page.evaluate((pause) => window.probe.outcome(pause), pause);
  }
}

// Nothing may be on its way to another place when it is pressed.
const STILL = { reducedMotion: "reduce" } as const;

async function openSweep(profile: BrowserContext, size: string, means: Means, tried: Set<string>): Promise<Sweep> {
  const page = await profile.newPage();
  // With a listener, no file dialog opens.
  page.on("filechooser", () => {});
  await page.goto("./");
  await expect(heading(page, "Log in")).toBeVisible();
  await elapse(page, 0);
  await page.evaluate(installProbe);
  return new Sweep(page, size, means, tried);
}

/** Gives the controls that the tour sees at this stop. */
async function sweepStop(tourist: Page, name: string, sweeps: Sweep[]): Promise<Control[]> {
  const place = { address: new URL(tourist.url()).hash, storage: await stored(tourist) };
  await Promise.all(sweeps.map((sweep) => sweep.tryPlace(place, UNSAVED[name])));
  await tourist.evaluate(installProbe);
  return tourist.evaluate(() => window.probe.controls());
}

for (const means of ["finger", "Enter"] as const) {
  test(`two presses by ${means} do what one does, on every control`, async ({ newProfile }) => {
    test.slow();
    // What lies under a finger depends on the layout. What has the focus does not, so either size will do.
    const byKey = new Set<string>();
    const sweeps = await Promise.all(
      Object.entries(SIZES).map(async ([size, viewport]) =>
        openSweep(
          await newProfile({ ...STILL, viewport, hasTouch: true }),
          size,
          means,
          means === "Enter" ? byKey : new Set(),
        ),
      ),
    );
    for (const tour of Object.values(TOURS)) {
      const page = await (await newProfile(STILL)).newPage();
      // The probe gives the sweeps a share sheet, so the tour needs one to see the same buttons.
      await page.addInitScript(() => Object.assign(navigator, { share: async () => {} }));
      const stopByControl = new Map<string, string>();
      const moment = async (name: string) => {
        const controls = await sweepStop(page, name, sweeps);
        for (const { id } of controls.filter(({ repeats }) => !repeats)) stopByControl.set(id, name);
      };
      await tour(page, {
        moment,
        screen: async (title) => {
          await expect(heading(page, title)).toBeVisible();
          await moment(title);
        },
      });
      const missed = [...stopByControl].filter(([id]) => !sweeps.some((sweep) => sweep.tried.has(id)));
      expect.soft(missed, "controls that were not tried, whose stops need an entry in UNSAVED").toEqual([]);
      await page.close();
    }
  });
}
