// Measures a first visit over a slow connection.

import { brotliCompressSync } from "node:zlib";
import { serve } from "../../tests/browser/support/server";
import { builds, compare, emptyPage, median, ms, test } from "./harness";
import { installRobot } from "./robot";

const VISITS = 7;
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

const compressed = new Map<string, Buffer>();

function encode(contents: Buffer): Buffer {
  const key = contents.toString("latin1");
  const result = compressed.get(key) ?? brotliCompressSync(contents);
  compressed.set(key, result);
  return result;
}

/** These are the milliseconds until the first screen is drawn, and until a board is, if the site has Quick battle. */
interface Visit {
  screen: number;
  shot?: number;
}

test("first visit", async ({ browser }) => {
  async function visit(folder: string): Promise<Visit> {
    const site = await serve(folder, { headers: { "Content-Encoding": "br" }, encode });
    const page = await browser.newPage();
    await page.addInitScript(installRobot);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_4G);
    await page.goto(site.url, { waitUntil: "domcontentloaded" });
    const times = await page.evaluate(async () => ({ screen: await robot.started, shot: await robot.rushToBattle() }));
    await page.close();
    await site.close();
    return times;
  }

  const folders = [emptyPage, ...builds.map(({ folder }) => folder)];
  // These visits are not counted, since they wait for the host to compress its files.
  for (const folder of folders) await visit(folder);
  const visits = folders.map((): Visit[] => []);
  for (let turn = 0; turn < VISITS; turn++) {
    for (const [place, folder] of folders.entries()) visits[place].push(await visit(folder));
  }
  const [empty, ...ours] = visits;
  const reference = median(empty.map(({ screen }) => screen));
  for (const [place, { suffix }] of builds.entries()) {
    const screens = ours[place].map(({ screen }) => screen);
    const shots = ours[place].flatMap(({ shot }) => shot ?? []);
    compare(`First screen${suffix}, and the empty page`, ms, median(screens), reference);
    if (shots.length) compare(`First shot possible${suffix}, and the empty page`, ms, median(shots), reference);
  }
});
