import { type Page, report, spread, test } from "./harness";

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

test("input to paint, with the CPU slowed 4×", async ({ newPlayer }) => {
  const page = await newPlayer("Brisk");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });

  await page.evaluate(() => robot.startRps("Mind Reader"));
  report("Input to paint, Mind Reader", spread(await clickThrough(page, 100)));
  for (const [rules, games] of [
    ["Battleship+", 6],
    ["Classic", 2],
  ] as const) {
    const times = [];
    for (let game = 0; game < games; game++) {
      await page.evaluate((rules) => robot.startBattle("Admiral", rules), rules);
      times.push(...(await clickThrough(page)));
    }
    report(`Input to paint, Admiral, ${rules}`, spread(times));
  }
});
