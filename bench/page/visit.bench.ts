import { brotliCompressSync } from "node:zlib";
import { dist, serve } from "../../tests/browser/support/server";
import { compare, emptyPage, median, ms, test } from "./harness";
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

  // Not counted: these wait for the host to compress its files.
  await visit(dist);
  await visit(emptyPage);
  const [ours, empty]: number[][] = [[], []];
  for (let count = 0; count < VISITS; count++) {
    ours.push(await visit(dist));
    empty.push(await visit(emptyPage));
  }
  compare("First visit, and the empty page", ms, median(ours), median(empty));
});
