import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { throwAndLink } from "./support/duels";
import { expect, test } from "./support/fixtures";
import { storeGames } from "./support/history";
import { violations, wordsOn } from "./support/inspect";
import { LANGUAGES, speaker, wordsOf } from "./support/languages";
import { layoutFaults } from "./support/layout";
import {
  alert,
  button,
  field,
  fire,
  heading,
  link,
  logRows,
  MIRA,
  playAsGuest,
  register,
  status,
} from "./support/player";
import { hiddenFleet } from "./support/saved";
import { repository } from "./support/server";
import { shotsToSink } from "./support/ships";

/** Mira's challenge, with a Carrier at 3,8,1 going down and a Submarine at 8,3,0 going across. */
const CHALLENGE = readFileSync(`${repository}/tests/fixtures/links.txt`, "utf8").split("\n")[2];

async function shoot(page: Page, target: string, aims: string[]): Promise<void> {
  for (const aim of aims) {
    await field(page, target).fill(aim);
    await page.keyboard.press("Enter");
    await expect(status(page)).toContainText(aim);
  }
}

/** Gives the web app manifest that the browser would install from. */
async function manifestOf(page: Page): Promise<unknown> {
  const devtools = await page.context().newCDPSession(page);
  const { data } = await devtools.send("Page.getAppManifest");
  return JSON.parse(data ?? "");
}

for (const tag of LANGUAGES) {
  const [say, own] = [speaker(tag), wordsOf(tag)];
  const english = [...wordsOf("en")].filter((word) => word.length > 1 && !own.has(word));

  test.describe(tag, () => {
    test.use({ locale: tag, viewport: { width: 320, height: 640 } });

    test("a visitor registers, plays both games, reads their reviews and opens a link", async ({ page }) => {
      async function inspect(title: string): Promise<void> {
        await expect(heading(page, title).first()).toBeVisible();
        const words = (await wordsOn(page)).flatMap((word) => word.match(/[\p{Script=Latin}]+/gu) ?? []);
        expect
          .soft(
            words.filter((word) => english.includes(word)),
            title,
          )
          .toEqual([]);
        expect.soft(await layoutFaults(page), title).toEqual([]);
        expect.soft(await violations(page), title).toEqual([]);
      }

      await page.goto("./");
      await inspect(say("log-in"));
      await expect(page.locator("html")).toHaveAttribute("lang", tag);
      await expect(page).toHaveTitle(say("page-title", { heading: say("log-in") }));
      await link(page, say("create-account")).click();
      // The login form has a name field too.
      await expect(heading(page, say("register-title"))).toBeVisible();
      await field(page, say("field-name")).fill(MIRA.name);
      await field(page, say("field-birth-date")).fill(MIRA.birthDate);
      await field(page, say("field-password")).fill("harbour");
      await button(page, say("create-account")).click();
      await expect(alert(page)).toContainText(say("password-fault-digit"));
      await inspect(say("register-title"));
      await field(page, say("field-password")).fill(MIRA.password);
      await button(page, say("create-account")).click();
      await inspect(say("games-title"));

      await page.goto("#/rps");
      await button(page, say("start-game")).click();
      await expect(heading(page, say("round-number", { number: 1 }))).toBeVisible();
      await page.keyboard.type("rrppss".repeat(4));
      await inspect(say("round-number", { number: 25 }));
      await page.keyboard.press("q");
      await link(page, say("review")).click();
      await inspect(say("review"));

      await page.goto("#/quick/battle");
      await inspect(say("enemy-waters"));
      await shoot(page, say("battle-field"), shotsToSink(await hiddenFleet(page)));
      await link(page, say("review")).click();
      await expect(page.getByRole("progressbar")).toHaveCount(0);
      await inspect(say("review-shot-by-shot"));

      await page.goto(`#/c/${CHALLENGE}`);
      await expect(page.getByText(say("intro-hunt", { name: "Mira" }))).toBeVisible();
      await shoot(page, say("battle-field"), ["4,8,1", "6,8,1", "8,4,0"]);
      await inspect(say("fleet-sunk"));
    });

    test("a phone has the battle’s switches one press away", async ({ page }) => {
      await page.setViewportSize({ width: 390, height: 664 });
      await page.goto("#/quick/battle");
      await button(page, say("nav-menu")).click();
      await expect(link(page, say("seals-title"))).toBeInViewport({ ratio: 0.9 });
    });

    test("the manifest and the page’s description are in it", async ({ page }) => {
      await page.goto("./");
      await expect(heading(page, say("log-in"))).toBeVisible();
      expect(await manifestOf(page)).toMatchObject({
        lang: tag,
        description: say("boot-description"),
        start_url: "./",
      });
      await expect(page.locator("meta[name=description]")).toHaveAttribute("content", say("boot-description"));
    });

    test("the loader speaks it too", async ({ page, faults }) => {
      faults.allow(/./);
      await page.route("**/*.wasm", (route) => route.abort());
      await page.goto("./");
      await expect(alert(page)).toHaveText(say("boot-download-failed"));
      await expect(button(page, say("boot-reload"))).toBeVisible();
    });
  });
}

test.describe("a browser that asks for French", () => {
  test.use({ locale: "fr-FR" });
  const [spanish, chinese] = [speaker("es"), speaker("zh-Hans")];

  test("gets English, and a choice acts at once, keeps what was typed and outlasts a reload", async ({ page }) => {
    await page.goto("./");
    await field(page, "User name").fill("mira");
    await field(page, "Language").focus();
    await field(page, "Language").selectOption({ label: "简体中文" });
    await expect(field(page, chinese("field-name"))).toHaveValue("mira");
    await expect(field(page, chinese("language"))).toBeFocused();
    await expect(page).toHaveTitle(chinese("page-title", { heading: chinese("log-in") }));
    expect(await manifestOf(page)).toMatchObject({ lang: "zh-Hans" });
    await page.reload();
    await expect(heading(page, chinese("log-in"))).toBeVisible();
  });

  test("changes language in mid-game, offline, and then writes dates and numbers its way", async ({ page }) => {
    await playAsGuest(page);
    await page.goto("#/daily/2026-12-25");
    await fire(page, "1,1,1");
    await page.context().setOffline(true);
    await field(page, "Language").selectOption("es");
    await expect(page.getByText("25 dic 2026")).toBeVisible();
    await shoot(page, spanish("battle-field"), ["6,10,1", "8,10,1", "4,9,0"]);
    await link(page, spanish("review")).click();
    await expect(page.getByRole("row", { name: spanish("review-expected") })).toContainText(/\d,\d/);
    await link(page, spanish("settings")).click();
    await field(page, spanish("language")).selectOption("en");
    await expect(heading(page, "Settings")).toBeVisible();
  });
});

// The tests of src/text/language.rs ask the app for the same tags.
test("the loader chooses between the scripts or regions of a language by the whole tag", async ({ page, faults }) => {
  faults.allow(/./);
  await page.route("**/*.wasm", (route) => route.abort());
  await page.route(/\?wanted=/, async (route) => {
    const response = await route.fetch();
    const moreLanguages = ["zh-Hant", "pt-PT", "pt-BR", "es-MX"].map((tag) => `"${tag}":{},`).join("");
    const body = (await response.text()).replace(/id="words"[^>]*>\{/, `$&${moreLanguages}`);
    await route.fulfill({ response, body });
  });
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "languages", { value: [new URLSearchParams(location.search).get("wanted")] });
  });
  for (const [wanted, found] of [
    ["zh-TW", "zh-Hant"],
    ["zh-hk", "zh-Hant"],
    ["zh-MO", "zh-Hant"],
    ["zh-Hant", "zh-Hant"],
    ["zh-Hant-CN", "zh-Hant"],
    ["zh-Hans-HK", "zh-Hans"],
    ["zh-SG", "zh-Hans"],
    ["zh", "zh-Hans"],
    ["es-MX", "es-MX"],
    ["es-AR", "es"],
    ["pt-PT", "pt-PT"],
    ["pt", "pt-BR"],
    ["est", "en"],
  ]) {
    await page.goto(`./?wanted=${wanted}`);
    await expect(page.locator("html"), wanted).toHaveAttribute("lang", found);
  }
});

test.describe("a browser that asks for Traditional Chinese", () => {
  test.use({ locale: "zh-TW" });

  test("gets Simplified", async ({ page }) => {
    await page.goto("./");
    await expect(heading(page, speaker("zh-Hans")("log-in"))).toBeVisible();
  });
});

test.describe("a change of language keeps", () => {
  const spanish = speaker("es");

  test("a form’s ticks along with its text", async ({ page }) => {
    await playAsGuest(page);
    await storeGames(page, "guest", 6);
    await page.goto("#/register");
    await field(page, "User name").fill(MIRA.name);
    await field(page, "Date of birth").fill(MIRA.birthDate);
    await field(page, "Password").fill(MIRA.password);
    await page.getByRole("checkbox").uncheck();
    await field(page, "Language").selectOption("es");
    await expect(heading(page, spanish("register-title"))).toBeVisible();
    await expect(page.getByRole("checkbox")).not.toBeChecked();

    await button(page, spanish("create-account")).click();
    await expect(heading(page, spanish("games-title"))).toBeVisible();
    const guestGames = () => Object.keys(localStorage).filter((key) => key.includes(":game:guest:"));
    expect(await page.evaluate(guestGames)).toHaveLength(6);
  });

  test("a field empty that the player has emptied", async ({ page }) => {
    await register(page);
    await page.goto("#/challenge/rps");
    await expect(field(page, "Your name")).toHaveValue(MIRA.name);
    await field(page, "Your name").clear();
    await field(page, "Language").selectOption("es");
    await expect(field(page, spanish("field-your-name"))).toHaveValue("");
  });

  test("the odds on show", async ({ page }) => {
    await page.goto("#/daily");
    await button(page, "Hint").click();
    await page.getByRole("checkbox").check();
    await field(page, "Language").selectOption("es");
    await expect(page.getByRole("checkbox", { name: spanish("battle-show-odds") })).toBeChecked();
    await expect(page.locator(".odds").first()).toBeVisible();
  });
});

test("the score after a right-to-left name reads forwards", async ({ page, newProfile }) => {
  await playAsGuest(page);
  await page.goto("#/challenge/rps");
  const challenge = await throwAndLink(page, "مريم", "Challenge link", "rrrrr");
  const friend = await (await newProfile()).newPage();
  await friend.goto(challenge);
  await expect(heading(friend, "Round 1")).toBeVisible();
  await friend.keyboard.type("ppppp");
  const rivalry = friend.getByText(/You lead .+ 1–0/).last();
  const [wins, losses] = await rivalry.evaluate((line) => {
    const text = line.firstChild as Text;
    const dash = text.data.indexOf("–");
    return [dash - 1, dash + 1].map((place) => {
      const figure = new Range();
      figure.setStart(text, place);
      figure.setEnd(text, place + 1);
      return figure.getBoundingClientRect().x;
    });
  });
  expect(wins).toBeLessThan(losses);
});

for (const [locale, weekday, column] of [
  ["en-US", "Sun", 2],
  ["en-GB", "Mon", 1],
  ["ar-EG", "Sat", 3],
] as const) {
  test.describe(locale, () => {
    test.use({ locale });

    test(`the calendar’s weeks begin on ${weekday}`, async ({ page }) => {
      await page.clock.setFixedTime("2026-12-25T12:00:00Z");
      await playAsGuest(page);
      await page.goto("#/calendar");
      await expect(page.getByRole("columnheader").first()).toHaveText(weekday);
      // The month begins on a Tuesday.
      await expect(page.getByRole("columnheader").nth(column)).toHaveText("Tue");
      await expect(page.getByRole("cell").nth(column).getByRole("link")).toHaveAttribute("href", /2026-12-01$/);
    });
  });
}

test("an input method’s Enter submits nothing", async ({ page }) => {
  await page.goto("#/daily");
  await field(page, "Target").fill("5,5,1");
  const devtools = await page.context().newCDPSession(page);
  // Safari sends this key just after the composition has ended.
  await devtools.send("Input.dispatchKeyEvent", {
    type: "keyDown",
    key: "Enter",
    text: "\r",
    windowsVirtualKeyCode: 229,
  });
  await expect(field(page, "Target")).toHaveValue("5,5,1");
  await fire(page, "2,2,1");
  await expect(logRows(page)).toHaveCount(1);
});
