import { rewrite, stored } from "../../tests/browser/support/storage";
import { compare, inTurns, median, ms, type Page, report, spread, test } from "./harness";

/** Plays 20 games, and stores each 50 times under new ids. */
async function playAThousandGames(page: Page): Promise<void> {
  await page.evaluate(async () => {
    for (const opponent of ["Cadet", "Admiral"]) {
      for (let game = 0; game < 5; game++) {
        await robot.playRps("Mind Reader", 30);
        await robot.playBattle(opponent, game ? "Battleship+" : "Classic");
      }
    }
    const games = Object.entries(localStorage).filter(([key]) => key.includes(":game:"));
    for (const [key, text] of games) {
      const game = JSON.parse(text);
      for (let copy = 1; copy < 50; copy++) {
        const id = game.id.slice(0, -3) + String(copy).padStart(3, "x");
        const played = game.played - copy * 86_400_000;
        localStorage.setItem(key.replace(game.id, id), JSON.stringify({ ...game, id, played }));
      }
    }
  });
}

async function timeStart(page: Page): Promise<number[]> {
  await page.evaluate(() => robot.open("#/", "Choose a game"));
  await page.reload();
  return [await page.evaluate(() => robot.started)];
}

test("a history of 1,000 games", async ({ newPlayer }) => {
  const [veteran, novice] = [await newPlayer(), await newPlayer()];
  await playAThousandGames(veteran);
  const characters = Object.entries(await stored(veteran))
    .flat()
    .join("").length;
  report(
    "1,000 games in storage",
    `${(characters / 1e6).toFixed(2)} MB, or ${(characters / 5e5).toFixed(2)} MB as UTF-16`,
  );

  const openHistory = async () => {
    await veteran.evaluate(() => robot.open("#/", "Choose a game"));
    return veteran.evaluate(() => robot.timeSlices("#/history", "History"));
  };
  const first = await openHistory();
  await veteran.getByRole("heading", { name: /^1,?000 finished games/ }).waitFor();
  report("History, first time", `shown in ${ms(first.screen)}, graded in ${ms(first.whole)}`);
  const later = [];
  for (let count = 0; count < 7; count++) later.push((await openHistory()).screen);
  report("History, later", spread(later));

  async function race(measure: string, turns: number, sample: (page: Page) => Promise<number[]>): Promise<void> {
    const [long, short] = await inTurns([veteran, novice], turns, sample);
    compare(`${measure}, and in a new account`, ms, median(long), median(short));
  }
  await race("Start-up", 11, timeStart);
  for (const page of [veteran, novice]) await page.evaluate(() => robot.startRps("Mind Reader"));
  await race("A round", 10, (page) => page.evaluate(() => robot.play(10)));
  for (const page of [veteran, novice]) await page.evaluate(() => robot.startBattle("Cadet", "Classic"));
  await race("A shot", 10, (page) => page.evaluate(() => robot.play(5)));
});

test("a game of 10,000 rounds", async ({ newPlayer }) => {
  const page = await newPlayer();
  await page.evaluate(() => robot.startRps("Mind Reader"));
  const weapons = () => Array.from({ length: 10_000 }, () => "RPS"[Math.floor(Math.random() * 3)]).join("");
  await rewrite(page, /:game:/, (text) => {
    const record = JSON.parse(text);
    record.game.rps.rounds = `${weapons()} ${weapons()}`;
    return JSON.stringify(record);
  });

  const resumes = [];
  for (let count = 0; count < 7; count++) {
    await timeStart(page);
    resumes.push((await page.evaluate(() => robot.timeSlices("#/rps", "Rock Paper Scissors"))).screen);
  }
  await page.getByRole("heading", { name: "Round 10001" }).waitFor();
  report("Resuming at round 10,001", spread(resumes));
  report("A round after 10,000", spread(await page.evaluate(() => robot.play(100))));
});
