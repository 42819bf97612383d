// Measures the page with a long history, a long game and many duels, and while it imports or deletes many games.

import { hideAndLink, sink } from "../../tests/browser/support/duels";
import { guestBackup } from "../../tests/browser/support/history";
import { button, goTo, heading, playAsGuest, sharedField } from "../../tests/browser/support/player";
import { blockStorage, countReads, importBackup, rewrite } from "../../tests/browser/support/storage";
import { compare, inTurns, median, ms, type Page, report, spread, test } from "./harness";
import { installRobot } from "./robot";

/** Plays 20 games, and stores each 50 times under new ids. */
async function playAThousandGames(page: Page): Promise<void> {
  await page.evaluate(async () => {
    for (const opponent of ["Cadet", "Admiral"]) {
      for (let game = 0; game < 5; game++) {
        await robot.playRps("Mind Reader", 30);
        await robot.playBattle(opponent, game === 0 ? "Classic" : "Battleship+");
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
  const veteran = await newPlayer();
  const novice = await newPlayer();
  await playAThousandGames(veteran);

  const openHistory = async () => {
    await veteran.evaluate(() => robot.open("#/", "Choose a game"));
    return veteran.evaluate(() => robot.timeSlices("#/history", "History"));
  };
  const first = await veteran.evaluate(() => robot.timeSlices("#/progress", "Progress"));
  report("Progress, first time", `shown in ${ms(first.screen)}, graded in ${ms(first.whole)}`);
  const later = [];
  for (let count = 0; count < 7; count++) later.push((await openHistory()).screen);
  await veteran.getByRole("heading", { name: /^1,000 finished games/ }).waitFor();
  report("History", spread(later));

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
  await page.getByRole("heading", { name: "Round 10,001" }).waitFor();
  report("Resuming at round 10,001", spread(resumes));
  report("A round after 10,000", spread(await page.evaluate(() => robot.play(100))));
});

/** Hunts a friend’s fleet, and then stores that duel so many times under new ids. */
async function endADuel(page: Page, challenge: string, duels: number): Promise<void> {
  // Each player has a host of their own.
  await page.goto(new URL(challenge).hash);
  await sink(page, 0);
  await page.evaluate((duels) => {
    const key = Object.keys(localStorage).find((key) => key.includes(":duel-")) ?? "";
    const game = JSON.parse(localStorage[key]);
    for (let copy = 1; copy < duels; copy++) {
      const id = `duel-${copy}`;
      localStorage.setItem(key.replace(game.id, id), JSON.stringify({ ...game, id }));
    }
  }, duels);
  await page.reload();
  await sharedField(page, "Result link");
}

/** Types a name, and times each letter until the link has changed. */
function timeKeystrokes(page: Page): Promise<number[]> {
  return page.evaluate(async () => {
    const name = document.querySelector("#your-name") as HTMLInputElement;
    const links = () => [...document.querySelectorAll<HTMLInputElement>("[readonly]")].map((link) => link.value).join();
    const times = [];
    for (const typed of ["An", "Ana", "Anab", "Anabe", "Anabel"]) {
      const before = links();
      name.value = typed;
      const start = performance.now();
      name.dispatchEvent(new InputEvent("input", { bubbles: true }));
      // A field's new value is no mutation, so `robot.time` would not see it.
      while (links() === before) await new Promise((wake) => setTimeout(wake));
      times.push(performance.now() - start);
    }
    return times;
  });
}

test("a name typed among 2,000 duels, and the list of them", async ({ newPlayer }) => {
  const host = await newPlayer();
  await host.goto("#/challenge");
  const challenge = await hideAndLink(host, "Mira", "Challenge link");
  const busy = await newPlayer();
  const middling = await newPlayer();
  const quiet = await newPlayer();
  await endADuel(busy, challenge, 2000);
  await endADuel(middling, challenge, 200);
  await endADuel(quiet, challenge, 20);
  const [many, few] = await inTurns([busy, quiet], 7, timeKeystrokes);
  compare("A keystroke with 2,000 duels, and with 20", ms, median(many), median(few));

  const [long, short] = await inTurns([busy, middling], 7, async (page) => {
    await page.evaluate(() => robot.open("#/", "Choose a game"));
    return [(await page.evaluate(() => robot.timeSlices("#/friends", "Friends"))).screen];
  });
  compare("Opening Friends with 2,000 duels, and with 200", ms, median(long), median(short));
});

/** Times from the event that `act` causes in the first tab until that tab says `done`, and any other lists `games`. */
async function timeJob([page, other]: Page[], event: string, act: () => Promise<void>, done: string, games: number) {
  const watch = await page.evaluateHandle(
    ([event, done]) => {
      const now = () => performance.timeOrigin + performance.now();
      const start = new Promise<number>((hear) => addEventListener(event, () => hear(now()), { capture: true }));
      return { start, end: robot.until(() => robot.find("[role=status]", done)).then(now) };
    },
    [event, done],
  );
  const otherWatch = await other?.evaluateHandle((games) => {
    const isListed = () => robot.find("h2", `${games.toLocaleString("en")} finished`);
    return { end: robot.until(isListed).then(() => performance.timeOrigin + performance.now()) };
  }, games);
  await act();
  const ends = [await watch.evaluate(({ end }) => end), (await otherWatch?.evaluate(({ end }) => end)) ?? 0];
  return Math.max(...ends) - (await watch.evaluate(({ start }) => start));
}

const SETTINGS = ["alone", "second tab", "blocked"] as const;

for (const games of [1000, 10_000]) {
  test(`importing and pruning ${games} games`, async ({ newProfile }) => {
    const backup = guestBackup(games);
    const reads: Record<string, number[]> = { Import: [], Prune: [] };

    async function sample(setting: (typeof SETTINGS)[number]): Promise<number[]> {
      const profile = await newProfile();
      await profile.addInitScript(installRobot);
      const tabs = [await profile.newPage()];
      const [page] = tabs;
      if (setting === "blocked") await blockStorage(page);
      await playAsGuest(page);
      await goTo(page, "Settings");
      if (setting === "second tab") {
        tabs.push(await profile.newPage());
        await tabs[1].goto("#/history");
        await heading(tabs[1], "No finished games yet").waitFor();
      }
      const readsSince = tabs[1] && (await countReads(tabs[1]));

      const importing = await timeJob(tabs, "change", () => importBackup(page, backup), "Imported", games);
      if (readsSince) reads.Import.push(await readsSince());
      await button(page, "Delete older games").click();
      const prune = () => button(page, "Yes, delete them").click();
      const pruning = await timeJob(tabs, "click", prune, "Deleted", games / 2);
      if (readsSince) reads.Prune.push(await readsSince());
      await profile.close();
      return [importing, pruning];
    }

    const samples = await inTurns([...SETTINGS], 3, sample);
    for (const [place, job] of ["Import", "Prune"].entries()) {
      // A setting's times alternate between the two jobs.
      const [alone, watched, blocked] = samples.map((times) => median(times.filter((_, at) => at % 2 === place)));
      compare(`${job}, ${games} games: second tab, and alone`, ms, watched, alone);
      report("  That tab's reads for each game", reads[job].map((count) => (count / games).toFixed(1)).join(", "));
      if (job === "Import") compare(`${job}, ${games} games: blocked, and not`, ms, blocked, alone);
    }
  });
}
