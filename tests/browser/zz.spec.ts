import { readFileSync } from "node:fs";
import { hideAndLink, sink } from "./support/duels";
import { expect, test } from "./support/fixtures";
import { switchLanguage } from "./support/languages";
import { layoutFaults } from "./support/layout";
import {
  awaitReply,
  button,
  fire,
  heading,
  placeFleet,
  playAsGuest,
  resign,
  startGame,
  winBattle,
} from "./support/player";
import { hideFleetAt } from "./support/saved";
import { swapStorage } from "./support/storage";

const root = "/tmp/wt/app/";
const css = [...readFileSync(root + "index.html", "utf8").matchAll(/href="(styles\/.*css)"/g)]
  .map((m) => readFileSync(root + m[1], "utf8"))
  .join("\n");
test.use({ contextOptions: { reducedMotion: "reduce", bypassCSP: true } });
const SIZES = (process.env.SIZES ?? "320x568,390x664,844x340,1280x720").split(",");
test("shots", async ({ page }) => {
  test.setTimeout(500_000);
  const cdp = await page.context().newCDPSession(page);
  const only = process.env.ONLY?.split(",");
  const shot = async (name: string) => {
    if (only && !only.includes(name)) return;
    await page.evaluate((css) => {
      document.querySelectorAll("style").forEach((s) => s.remove());
      const s = document.createElement("style");
      s.textContent = css;
      document.head.append(s);
    }, css);
    if (process.env.L) await switchLanguage(page, process.env.L);
    for (const size of SIZES) {
      const [width, height, font] = size.split("x").map(Number);
      await cdp.send("Emulation.setTouchEmulationEnabled", { enabled: width < 1000 });
      await cdp.send("Page.setFontSizes", { fontSizes: { standard: font ?? 16 } });
      await page.setViewportSize({ width, height });
      await page.evaluate(() => new Promise((r) => requestAnimationFrame(() => requestAnimationFrame(r))));
      const over = await page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
      const faults = await layoutFaults(page, []);
      if (over || faults.length) console.log(name, size, "scroll", over, JSON.stringify(faults));
      await page.screenshot({ path: `/tmp/shots/${name}-${size}.png` });
    }
    await cdp.send("Emulation.setTouchEmulationEnabled", { enabled: false });
    await cdp.send("Page.setFontSizes", { fontSizes: { standard: 16 } });
    await page.setViewportSize({ width: 1280, height: 720 });
    if (process.env.L) await switchLanguage(page, "en");
  };
  await playAsGuest(page);
  await startGame(page, "#/battleship");
  await placeFleet(page);
  await shot("place");
  await button(page, "Start battle").click();
  await hideFleetAt(page, "Carrier 5,2,1 horizontal; Submarine 8,7,0 horizontal");
  await fire(page, "5,2,1");
  await awaitReply(page);
  await shot("tip");
  await fire(page, "5,5,1", "1,1,0");
  await awaitReply(page);
  await button(page, "Hint").click();
  await shot("hint");
  await fire(page, "8,8,0");
  await expect(heading(page, /win/)).toBeVisible();
  await shot("win");
  await startGame(page, "#/battleship", "Classic");
  await button(page, "Random fleet").click();
  await shot("cplace");
  await button(page, "Start battle").click();
  await fire(page, "5,5");
  await awaitReply(page);
  await shot("classic");
  await page.goto("#/daily");
  await shot("daily");
  await winBattle(page);
  await shot("dailyend");
  await page.goto("#/puzzles");
  await shot("puzzle");
  await page.goto("#/challenge");
  await shot("challenge");
  const c = await hideAndLink(page, "Mira", "Challenge link");
  await swapStorage(page, {});
  await page.goto(c);
  await shot("hunt");
  await sink(page, 2);
  await shot("hunted");
  await page.goto("#/quick/battle");
  await fire(page, "5,5,1");
  await resign(page);
  await shot("loss");
});
