// Measures how long it takes to make a puzzle.

import { rewrite } from "../../tests/browser/support/storage";
import { compare, inTurns, median, ms, type Page, report, spread, test } from "./harness";

const PUZZLES = 60;
const STEPS_PER_LEVEL = 3;

/** Answers the open puzzle, and times `Next puzzle` until the next one is in the page. */
async function timeNext(page: Page, level: number): Promise<number> {
  await page.evaluate(async () => {
    await robot.open("#/puzzles", "Puzzles");
    robot.nextMove().target.click();
    await robot.until(() => robot.find("button", "Next puzzle"));
  });
  // A random answer is nearly always wrong, and would lead down to the easiest level.
  const steps = `"steps":${(level - 1) * STEPS_PER_LEVEL}`;
  await rewrite(page, /:profile:/, (text) => text.replace(/"steps":\d+/, steps));
  return page.evaluate(() =>
    robot.time(
      () => robot.find("button", "Next puzzle")?.click(),
      () => robot.find("button", "Fire"),
    ),
  );
}

/** Times the reference, which is the same engine's work on one position, the first of a battle. */
async function timeHint(page: Page): Promise<number> {
  return page.evaluate(async () => {
    await robot.startBattle("Cadet", "Battleship+");
    const ask = () => robot.find("button", "Hint")?.click();
    const time = await robot.time(ask, () => robot.find("[role=status]", "Hint"));
    await robot.play();
    return time;
  });
}

test("a new puzzle at each level, beside an opening hint", async ({ newPlayer }) => {
  const page = await newPlayer();
  const other = await newPlayer();
  const levels = [1, 2, 3, 4, 5];
  const times = await inTurns(levels, PUZZLES, (level) => timeNext(page, level));
  const [hints] = await inTurns([other], 5, timeHint);
  for (const [place, level] of levels.entries()) report(`A new puzzle, level ${level}`, spread(times[place]));
  compare("A level 5 puzzle against an opening hint", ms, median(times[4]), median(hints));
});

test("a new puzzle after a battle, which is searched for a mistake", async ({ newPlayer }) => {
  const page = await newPlayer();
  const [times] = await inTurns([page], 10, async () => {
    await page.evaluate(() => robot.playBattle("Cadet", "Battleship+"));
    return timeNext(page, 1);
  });
  report("A new puzzle after a battle", spread(times));
});
