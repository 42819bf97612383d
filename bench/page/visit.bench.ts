// Measures a first visit over a slow connection.

import { brotliCompressSync } from "node:zlib";
import { serve } from "../../tests/browser/support/server";
import { builds, compare, emptyPage, inTurns, median, ms, test } from "./harness";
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

test("first visit", async ({ browser }) => {
  async function visit(folder: string): Promise<number> {
    const site = await serve(folder, { headers: { "Content-Encoding": "br" }, encode });
    const page = await browser.newPage();
    await page.addInitScript(installRobot);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_4G);
    await page.goto(site.url);
    const time = await page.evaluate(() => robot.started);
    await page.close();
    await site.close();
    return time;
  }

  const folders = [emptyPage, ...builds.map(({ folder }) => folder)];
  // These visits are not counted, since they wait for the host to compress its files.
  await inTurns(folders, 1, visit);
  const [empty, ...times] = await inTurns(folders, VISITS, visit);
  for (const [place, { suffix }] of builds.entries()) {
    compare(`First visit${suffix}, and the empty page`, ms, median(times[place]), median(empty));
  }
});
