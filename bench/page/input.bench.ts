import { serve } from "../../tests/browser/support/server";
import { emptyPage, type Page, report, spread, test } from "./harness";
import { installRobot } from "./robot";

const CLICKS = 100;

async function slowDown(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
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

test("the least that a click can take, with the CPU slowed 4×", async ({ browser }) => {
  const [site, page] = [await serve(emptyPage), await browser.newPage()];
  await page.addInitScript(installRobot);
  await page.goto(site.url);
  await page.evaluate(async () => {
    await robot.started;
    addEventListener("click", ({ x }) => robot.find("p")?.replaceChildren(String(x)));
  });
  await slowDown(page);
  const times = [];
  for (let x = 1; x <= CLICKS; x++) {
    const click = await page.evaluateHandle(
      (x) => ({ time: robot.timeClickToPaint(() => robot.find("p", `${x}`)) }),
      x,
    );
    await page.mouse.click(x, 20);
    times.push(await click.evaluate(({ time }) => time));
  }
  report("Input to paint, one word of the empty page", spread(times));
  await page.close();
  await site.close();
});

test("input to paint, with the CPU slowed 4×", async ({ newPlayer }) => {
  const page = await newPlayer("Brisk");
  await slowDown(page);

  await page.evaluate(() => robot.startRps("Mind Reader"));
  report("Input to paint, Mind Reader", spread(await clickThrough(page, CLICKS)));
  for (const [rules, games] of [
    ["Battleship+", 15],
    ["Classic", 4],
  ] as const) {
    const times = [];
    for (let game = 0; game < games; game++) {
      await page.evaluate((rules) => robot.startBattle("Admiral", rules), rules);
      times.push(...(await clickThrough(page)));
    }
    report(`Input to paint, Admiral, ${rules}`, spread(times));
  }
});
