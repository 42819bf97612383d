// Measures the time between frames while a move's motion plays.

import { serve } from "../../tests/browser/support/server";
import { emptyPage, type Page, report, spread, test } from "./harness";
import { installRobot } from "./robot";

const EMPTY_FRAMES = 300;

/** Gives the time between frames for as long as anything moves, or the computer has a shot to fire. */
function playWatching(page: Page, most: number): Promise<number[]> {
  return page.evaluate(async (most) => {
    const frame = () => new Promise<number>(requestAnimationFrame).then(() => performance.now());
    const gaps = [];
    for (let moves = 0; moves < most && !robot.isOver(); moves++) {
      const { target, isDone } = robot.nextMove();
      await robot.time(() => target.click(), isDone);
      let last = await frame();
      while (document.getAnimations().length > 0 || !robot.isReady()) {
        const now = await frame();
        gaps.push(now - last);
        last = now;
      }
    }
    return gaps;
  }, most);
}

test("the frames of the empty page", async ({ browser }) => {
  const site = await serve(emptyPage);
  const page = await browser.newPage();
  await page.addInitScript(installRobot);
  await page.goto(site.url);
  const gaps = await page.evaluate(async (frames) => {
    await robot.started;
    const times: number[] = [];
    while (times.length <= frames) times.push(await new Promise(requestAnimationFrame).then(() => performance.now()));
    return times.slice(1).map((time, place) => time - times[place]);
  }, EMPTY_FRAMES);
  report("Between frames, the empty page", spread(gaps));
  await page.close();
  await site.close();
});

test("the frames of each move’s motion, at full speed", async ({ newPlayer }) => {
  const page = await newPlayer("Brisk");
  await page.evaluate(() => robot.startRps("Mind Reader"));
  report("Between frames, 15 rounds", spread(await playWatching(page, 15)));
  const gaps = [];
  for (let battles = 0; battles < 2; battles++) {
    await page.evaluate(() => robot.startBattle("Admiral", "Battleship+"));
    gaps.push(...(await playWatching(page, Infinity)));
  }
  report("Between frames, 2 whole battles", spread(gaps));
});
