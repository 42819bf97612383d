// What a host must provide, which is nothing but files, and what scripts/package writes.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { test as base, expect } from "./support/fixtures";
import { speaker } from "./support/languages";
import {
  button,
  field,
  fire,
  heading,
  link,
  logIn,
  logOut,
  MIRA,
  placeFleet,
  playAsGuest,
  playRounds,
  quitRps,
  register,
  sharedField,
  startBattle,
  startGame,
  startRps,
  winBattle,
} from "./support/player";
import { repository, serve } from "./support/server";

const packages = path.join(repository, "target/package");

const test = base.extend<{ elsewhere: string }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  elsewhere: async ({}, use) => {
    const folder = mkdtempSync(path.join(tmpdir(), "second guess "));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

test("a chat finds a title and a description without running the page", async ({ request, site }) => {
  const html = await (await request.get(site.url)).text();
  expect(html).toMatch(/property="?og:title"? content="Second Guess"/);
  expect(html).toMatch(/property="?og:description"? content="Rock Paper Scissors/);
});

test("every screen survives a reload in a sub-folder with no rewrite rules", async ({ page, site }) => {
  const survives = async (name: string | RegExp) => {
    await expect(heading(page, name)).toBeVisible();
    const address = page.url();
    await page.reload();
    await expect(heading(page, name)).toBeVisible();
    expect(page.url()).toBe(address);
  };
  for (const [address, name] of [
    ["./", "Log in"],
    ["#/register", "Create an account"],
    ["#/recover", "Reset your password"],
    ["#/nowhere", "This could not be opened"],
  ]) {
    await page.goto(address);
    await survives(name);
  }
  await register(page);
  await survives("Choose a game");
  for (const [address, name] of [
    ["#/rps", "Rock Paper Scissors"],
    ["#/battleship", "Battleship+"],
    ["#/pass-and-play", "Pass and play"],
    ["#/challenge", "Challenge a friend"],
    ["#/daily", "Enemy waters"],
    ["#/history", "History"],
    ["#/settings", "Settings"],
  ]) {
    await page.goto(address);
    await survives(name);
  }

  await startRps(page);
  await playRounds(page, "Rock");
  await survives("Round 2");
  await link(page, "How to check").click();
  await survives(/^How to check/);
  await page.goBack();
  await quitRps(page);
  await survives(/^(You win|Computer wins|A tie)$/);
  await link(page, "Review").click();
  await survives(/^Review/);

  await startGame(page, "#/battleship");
  await placeFleet(page);
  await survives("Your waters");
  await button(page, "Start battle").click();
  await survives("Enemy waters");
  await winBattle(page);
  await survives("You win");
  await link(page, "Review").click();
  await survives("Review");

  await logOut(page);
  for (const outcome of ["2 tries left", "1 try left", "is locked"]) {
    await logIn(page, { ...MIRA, password: "wrong" });
    await expect(page.getByRole("alert")).toContainText(outcome);
  }
  await survives("Account locked");
  expect(site.requests.filter((request) => !request.startsWith("/a/b/"))).toEqual([]);
});

test("the policy allows no other origin, and no code but the page's own", async ({ page, faults, site }) => {
  faults.allow(/Content Security Policy/);
  await playAsGuest(page);
  const policy = (await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content")) ?? "";
  expect(policy).toMatch(/^default-src 'none';.* base-uri 'none'; form-action 'none'$/);
  const sources = policy.split("; ").flatMap((directive) => directive.split(" ").slice(1));
  expect(sources.filter((source) => !/^'(none|self|wasm-unsafe-eval|sha256-.+)'$/.test(source))).toEqual([]);

  // The same files on another port: another origin, and one that would answer.
  const other = await serve(path.join(repository, "dist"));
  const outcomes = await page.evaluate(
    async (addresses) => {
      document.body.append(Object.assign(document.createElement("script"), { text: "document.title = 'Injected'" }));
      const fetches = await Promise.allSettled(addresses.map((address) => fetch(address, { mode: "no-cors" })));
      return fetches.map(({ status }) => status);
    },
    [site.url, other.url],
  );
  await other.close();
  expect(outcomes).toEqual(["fulfilled", "rejected"]);
  expect(other.requests).toEqual([]);
  await expect(page).not.toHaveTitle("Injected");
});

test.describe("the archive", () => {
  test.use({
    site: async ({ elsewhere }, use) => {
      execFileSync("tar", ["-xzf", path.join(packages, "second-guess.tar.gz")], { cwd: elsewhere });
      const site = await serve(path.join(elsewhere, "second-guess"), { base: "/my%20games/" });
      await use(site);
      await site.close();
    },
  });

  test("plays a game wherever it is unpacked", async ({ page }) => {
    await playAsGuest(page);
    await startBattle(page);
    await winBattle(page);
  });

  test("does not name the folders of whoever built it", () => {
    const contents = gunzipSync(readFileSync(path.join(packages, "second-guess.tar.gz")));
    expect(contents.includes("/src/dom_bundle/"), "panic messages name Yew’s files").toBe(true);
    expect(contents.includes("/registry/src/")).toBe(false);
  });
});

test.describe("the single file", () => {
  test.use({
    baseURL: async ({ elsewhere }, use) => {
      const file = path.join(elsewhere, "second-guess.html");
      copyFileSync(path.join(packages, "second-guess.html"), file);
      await use(pathToFileURL(file).href);
    },
  });

  test("keeps an account and plays a game, alone and offline", async ({ page, context }) => {
    await context.setOffline(true);
    await register(page);
    await startBattle(page);
    await page.reload();
    await winBattle(page);
  });

  test("has every language in it", async ({ page }) => {
    await page.goto("#/");
    await field(page, "Language").selectOption("zh-Hans");
    await expect(heading(page, speaker("zh-Hans")("log-in"))).toBeVisible();
  });

  test("offers a challenge as a code, which a friend pastes", async ({ page, newProfile }) => {
    await page.goto("#/");
    await button(page, "Play as guest").click();
    await link(page, "Challenge a friend").click();
    await placeFleet(page);
    await button(page, "Create link").click();
    const code = await field(page, "Challenge code").inputValue();
    expect(code).not.toContain("/");

    const friend = await (await newProfile()).newPage();
    await friend.goto("#/");
    await button(friend, "Play as guest").click();
    await button(friend, "Paste a code").click();
    await field(friend, "Code or link").fill(code);
    await button(friend, "Open").click();
    await fire(friend, "2,3,1", "2,5,1", "7,6,0");
    await expect(heading(friend, "Fleet sunk")).toBeVisible();
    await expect(await sharedField(friend, "Result code")).toBeVisible();
  });
});
