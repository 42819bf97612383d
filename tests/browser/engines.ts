// A short journey, and a backup from Chromium, in Firefox and WebKitGTK. scripts/test-engines runs them.
// Playwright drives only its own builds of these engines, so the ones that people have are driven by WebDriver.

import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { Builder, By, Key, until, type WebDriver } from "selenium-webdriver";
import { expect, test } from "./support/fixtures";
import { goTo, MIRA, playRounds, register, startBattle, startRps, winBattle } from "./support/player";
import { dist, serve } from "./support/server";
import { exportBackup, stored } from "./support/storage";

const ENGINES = {
  Firefox: {
    program: "geckodriver",
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { binary: process.env.FIREFOX } },
  },
  WebKitGTK: { program: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};
const PATIENCE = 60_000;

async function freePort(): Promise<string> {
  const placeholder = await serve(dist);
  await placeholder.close();
  return new URL(placeholder.url).port;
}

function controls(browser: WebDriver) {
  const find = (path: string) => browser.wait(until.elementLocated(By.xpath(path)), PATIENCE, path);
  const field = (label: string) => find(`//input[@id = //label[. = "${label}"]/@for]`);
  const press = (name: string) => find(`//button[starts-with(normalize-space(), "${name}")]`).click();
  const follow = (name: string) => find(`//a[contains(., "${name}")]`).click();
  return { find, field, press, follow };
}

async function journey(browser: WebDriver): Promise<void> {
  const { find, field, press, follow } = controls(browser);
  await follow("Create account");
  // What to type in a date field depends on the engine and the locale.
  await browser.executeScript("arguments[0].value = arguments[1]", await field("Date of birth"), MIRA.birthDate);
  await field("User name").sendKeys(MIRA.name);
  await field("Password").sendKeys(MIRA.password, Key.ENTER);

  await follow("Rock Paper Scissors");
  await press("Start game");
  await press("Rock");
  await find('//*[@role = "status"][contains(., "Computer played")]');

  await follow("Games");
  await follow("Battleship+");
  await press("Start game");
  await press("Random fleet");
  await press("Start battle");
  await field("Target").sendKeys("3,3,1", Key.ENTER);
  await find('//*[@role = "status"][contains(., "You fired at 3,3,1")]');

  await browser.navigate().refresh();
  const target = find('//*[@aria-label = "Enemy surface"]//*[starts-with(@aria-label, "Row 3, column 3:")]');
  expect(await target.getAttribute("aria-label")).toMatch(/: (miss|hit)$/);
  await follow("Games");
  await follow("Rock Paper Scissors");
  await find('//h2[. = "Round 2"]');
}

/** Opens the app in a new profile of that engine. */
async function visit(
  { program, capabilities }: (typeof ENGINES)[keyof typeof ENGINES],
  url: string,
  act: (browser: WebDriver) => Promise<void>,
): Promise<void> {
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  const address = `http://127.0.0.1:${port}`;
  try {
    await expect(() => fetch(`${address}/status`)).toPass({ timeout: PATIENCE });
    const browser = await new Builder().usingServer(address).withCapabilities(capabilities).build();
    try {
      await browser.get(url);
      await act(browser);
    } finally {
      writeFileSync(test.info().outputPath("last.png"), await browser.takeScreenshot(), "base64");
      await browser.quit();
    }
  } finally {
    driver.kill();
  }
}

function accountsAndGames(storage: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(storage).filter(([key]) => /:(account|game):/.test(key)));
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`${name}: register, play a round, fire a shot, reload`, ({ site }) => visit(engine, site.url, journey));

  test(`${name}: restore a backup made in Chromium, log in, play on`, async ({ page, site }) => {
    // Each engine folds and normalises these letters with its own tables.
    const person = { ...MIRA, name: "Renée Straße", password: "Café#12345" };
    await register(page, person);
    await startBattle(page);
    await winBattle(page);
    await startRps(page);
    await playRounds(page, "Rock", "Paper");
    await goTo(page, "Settings");
    const file = test.info().outputPath("backup.json");
    writeFileSync(file, await exportBackup(page));
    const records = accountsAndGames(await stored(page));

    await visit(engine, site.url, async (browser) => {
      const { find, field, press, follow } = controls(browser);
      await field("Import backup").sendKeys(file);
      await find(`//*[@role = "status"][contains(., "Imported the account ${person.name} with 2 games")]`);
      expect(accountsAndGames(await browser.executeScript("return { ...localStorage }"))).toEqual(records);

      await field("User name").clear();
      await field("User name").sendKeys(person.name);
      await field("Password").sendKeys(person.password);
      await press("Log in");
      await find('//h1[. = "Choose a game"]');
      await follow("Rock Paper Scissors");
      await find('//h2[. = "Round 3"]');
      await press("Rock");
      await find('//h2[. = "Round 4"]');
      await follow("History");
      await find('//h2[. = "1 finished game"]');
    });
  });
}
