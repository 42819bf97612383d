// A short journey in Firefox and WebKitGTK. scripts/test-engines runs it.
// Playwright drives only its own builds of these engines, so the ones that people have are driven by WebDriver.

import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { Builder, By, Key, until, type WebDriver } from "selenium-webdriver";
import { MIRA } from "./support/player";
import { dist, serve } from "./support/server";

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

async function journey(browser: WebDriver, url: string): Promise<void> {
  const find = (path: string) => browser.wait(until.elementLocated(By.xpath(path)), PATIENCE, path);
  const field = (label: string) => find(`//input[@id = //label[. = "${label}"]/@for]`);
  const press = (name: string) => find(`//button[starts-with(normalize-space(), "${name}")]`).click();
  const follow = (name: string) => find(`//a[contains(., "${name}")]`).click();

  await browser.get(url);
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

for (const [name, { program, capabilities }] of Object.entries(ENGINES)) {
  test(`${name}: register, play a round, fire a shot, reload`, async () => {
    const [site, port] = [await serve(dist), await freePort()];
    const driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
    const address = `http://127.0.0.1:${port}`;
    try {
      await expect(() => fetch(`${address}/status`)).toPass({ timeout: PATIENCE });
      const browser = await new Builder().usingServer(address).withCapabilities(capabilities).build();
      try {
        await journey(browser, site.url);
      } finally {
        writeFileSync(test.info().outputPath("last.png"), await browser.takeScreenshot(), "base64");
        await browser.quit();
      }
    } finally {
      driver.kill();
      await site.close();
    }
  });
}
