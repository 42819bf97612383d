// Measures how long the strongest opponents take over a move.

import { report, spread, test } from "./harness";

declare const thinking: number[];

/** Times a click or a timer, from its start to a save or else to its end. That leaves out the drawing. */
function timeThinking(cause: "click" | "timer"): void {
  const times: number[] = [];
  let start: number | undefined;
  const begin = () => {
    start = performance.now();
  };
  const end = () => {
    if (start !== undefined) times.push(performance.now() - start);
    start = undefined;
  };
  const { setTimeout } = window;
  const { setItem } = Storage.prototype;
  const timer = (wake: () => void, delay: number) =>
    setTimeout(() => {
      // Yew sets timers too, on the player's turn.
      if (!robot.isReady()) begin();
      wake();
      end();
    }, delay);
  if (cause === "timer") Object.assign(window, { setTimeout: timer });
  else addEventListener("click", begin, { capture: true });
  Storage.prototype.setItem = function (key, text) {
    end();
    setItem.call(this, key, text);
  };
  Object.assign(window, { thinking: times });
}

test("Mind Reader's moves", async ({ newPlayer }) => {
  const page = await newPlayer();
  await page.evaluate(() => robot.startRps("Mind Reader"));
  await page.evaluate(timeThinking, "click" as const);
  await page.evaluate(() => robot.play(300));
  report("A move by Mind Reader", spread(await page.evaluate(() => thinking)));
});

for (const [rules, games] of [
  ["Battleship+", 20],
  ["Sonar", 20],
  ["Classic", 5],
] as const) {
  test(`Admiral's moves in ${rules}`, async ({ newPlayer }) => {
    const page = await newPlayer();
    await page.evaluate(timeThinking, "timer" as const);
    for (let game = 0; game < games; game++) await page.evaluate((rules) => robot.playBattle("Admiral", rules), rules);
    report(`A step of Admiral’s moves, ${rules}`, spread(await page.evaluate(() => thinking)));
  });
}

// Against a placed fleet Admiral is wary, and it learns the habit of these two edges as the games go on.
for (const rules of ["Battleship+", "Sonar"]) {
  test(`Admiral's moves at a placed fleet in ${rules}`, async ({ newPlayer }) => {
    const page = await newPlayer();
    await page.evaluate(timeThinking, "timer" as const);
    for (let game = 0; game < 20; game++) {
      const positions = [`1,${1 + (game % 7)},1`, `10,${1 + ((game * 3) % 8)},0`];
      await page.evaluate(({ rules, positions }) => robot.playBattle("Admiral", rules, positions), {
        rules,
        positions,
      });
    }
    report(`A step at a placed fleet, ${rules}`, spread(await page.evaluate(() => thinking)));
  });
}
