// Measures how long the coach takes over a review, and over a hint.

import { median, ms, report, spread, test } from "./harness";

for (const [opponent, rules, games] of [
  ["Admiral", "Battleship+", 7],
  ["Cadet", "Battleship+", 7],
  ["Admiral", "Sonar", 7],
  ["Admiral", "Classic", 3],
] as const) {
  test(`reviews of ${rules} against ${opponent}`, async ({ newPlayer }) => {
    const page = await newPlayer();
    const reviews = [];
    for (let game = 0; game < games; game++) {
      await page.evaluate(([opponent, rules]) => robot.playBattle(opponent, rules), [opponent, rules]);
      reviews.push(await page.evaluate(() => robot.timeSlices(`${location.hash}/review`, "Review")));
    }
    for (const [figure, name] of [
      ["screen", "screen"],
      ["whole", "lesson"],
      ["longestFrame", "longest frame"],
    ] as const) {
      const times = reviews.map((review) => review[figure]);
      report(
        `Review, ${rules}, ${opponent}: ${name}`,
        `median ${ms(median(times))}, slowest ${ms(Math.max(...times))}`,
      );
    }
  });
}

for (const rules of ["Battleship+", "Classic"]) {
  test(`hints in ${rules}`, async ({ newPlayer }) => {
    const page = await newPlayer();
    await page.evaluate((rules) => robot.startBattle("Cadet", rules), rules);
    const times = await page.evaluate(async () => {
      const times = [];
      while (!robot.isOver()) {
        const ask = () => robot.find("button", "Hint")?.click();
        times.push(await robot.time(ask, () => robot.find("[role=status]", "Hint")));
        await robot.play(1);
      }
      return times;
    });
    report(`A hint, ${rules}`, spread(times));
  });
}
