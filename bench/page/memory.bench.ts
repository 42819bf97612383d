// Measures whether the module's memory grows over many games.

import { logIn, logOut } from "../../tests/browser/support/player";
import { report, test } from "./harness";

declare const wasmMemory: WebAssembly.Memory;

function exposeMemory(): void {
  const instantiate = WebAssembly.instantiate;
  const spy = async (module: WebAssembly.Module, imports: WebAssembly.Imports) => {
    const instance = await instantiate(module, imports);
    Object.assign(window, { wasmMemory: instance.exports.memory });
    return instance;
  };
  Object.assign(WebAssembly, { instantiate: spy });
}

test("memory over 100 games in one tab", async ({ newPlayer }) => {
  const page = await newPlayer();
  await page.addInitScript(exposeMemory);
  // A reload keeps the login without a password's hash, in whose 19 MiB small leaks would hide.
  await page.reload();
  await page.evaluate(() => robot.started);
  const measure = async (moment: string) => {
    const bytes = await page.evaluate(() => wasmMemory.buffer.byteLength);
    report(`Wasm memory ${moment}`, `${(bytes / 2 ** 20).toFixed(1)} MiB`);
  };

  await measure("at the start");
  for (let game = 1; game <= 100; game++) {
    await page.evaluate(async (game) => {
      if (game % 2 === 1) return robot.playRps("Mind Reader", 30);
      await robot.playBattle("Admiral", game % 20 === 0 ? "Classic" : "Battleship+");
      if (game % 10 === 0) await robot.timeSlices(`${location.hash}/review`, "Review");
    }, game);
    if (game % 25 === 0) await measure(`after ${game} games`);
  }
  await logOut(page);
  await logIn(page);
  await page.getByRole("button", { name: "Log out" }).waitFor();
  await measure("after a login as well");
});
