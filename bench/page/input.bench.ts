// Measures the time from a real click until its result is painted.

import { serve } from "../../tests/browser/support/server";
import { builds, emptyPage, inTurns, type Page, report, spread, test } from "./harness";
import { installRobot } from "./robot";

const CLICKS = 100;
const CLICKS_A_TURN = 10;

/** Slows the page only while it plays: the slowdown keeps a core busy, which the other build needs for its turn. */
async function slowly(page: Page, play: (page: Page) => Promise<number[]>): Promise<number[]> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const times = await play(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return times;
}

/** Plays with the real mouse, and waits for each of the computer's shots. */
async function clickThrough(page: Page, most = Infinity): Promise<number[]> {
  const times = [];
  while (times.length < most && !(await page.evaluate(() => Boolean(robot.isOver())))) {
    const move = await page.evaluateHandle(() => {
      const { target, isDone } = robot.nextMove();
      return { box: target.getBoundingClientRect(), time: robot.timeClickToPaint(isDone) };
    });
    const [x, y] = await move.evaluate(({ box }) => [box.x + box.width / 2, box.y + box.height / 2]);
    await page.mouse.click(x, y);
    times.push(await move.evaluate(({ time }) => time));
    await page.evaluate(() => robot.until(robot.isReady));
  }
  return times;
}

/** Each click writes its own place into the empty page. */
async function clickAlongTheTop(page: Page): Promise<number[]> {
  const times = [];
  for (let x = 1; x <= CLICKS; x++) {
    const click = await page.evaluateHandle(
      (x) => ({ time: robot.timeClickToPaint(() => robot.find("p", `${x}`)) }),
      x,
    );
    await page.mouse.click(x, 20);
    times.push(await click.evaluate(({ time }) => time));
  }
  return times;
}

test("the least that a click can take, with the CPU slowed 4×", async ({ browser }) => {
  const site = await serve(emptyPage);
  const page = await browser.newPage();
  await page.addInitScript(installRobot);
  await page.goto(site.url);
  await page.evaluate(async () => {
    await robot.started;
    addEventListener("click", ({ x }) => robot.find("p")?.replaceChildren(String(x)));
  });
  const times = await slowly(page, clickAlongTheTop);
  report("Input to paint, one word of the empty page", spread(times));
  await page.close();
  await site.close();
});

test("input to paint, with the CPU slowed 4×", async ({ newPlayer }) => {
  const pages: Page[] = [];
  for (const { folder } of builds) pages.push(await newPlayer("Brisk", folder));

  async function measure(name: string, turns: number, play: (page: Page) => Promise<number[]>): Promise<void> {
    const times = await inTurns(pages, turns, (page) => slowly(page, play));
    for (const [place, { suffix }] of builds.entries())
      report(`Input to paint, ${name}${suffix}`, spread(times[place]));
  }

  for (const page of pages) await page.evaluate(() => robot.startRps("Mind Reader"));
  await measure("Mind Reader", CLICKS / CLICKS_A_TURN, (page) => clickThrough(page, CLICKS_A_TURN));
  for (const [rules, games] of [
    ["Battleship+", 10],
    ["Classic", 2],
  ] as const) {
    await measure(`Admiral, ${rules}`, games, async (page) => {
      await page.evaluate((rules) => robot.startBattle("Admiral", rules), rules);
      return clickThrough(page);
    });
  }
});
