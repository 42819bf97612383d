import type { Page } from "@playwright/test";
import { hideAndLink, sink, throwAndLink } from "./support/duels";
import { expect, test } from "./support/fixtures";
import {
  button,
  field,
  goTo,
  heading,
  link,
  logRows,
  playAsGuest,
  playRounds,
  sharedText,
  status,
} from "./support/player";

async function expectScore(page: Page, score: string): Promise<void> {
  await goTo(page, "Friends");
  await expect(page.getByText(score, { exact: true })).toBeVisible();
}

for (const [rules, address] of [
  ["plus", "#/challenge"],
  ["classic", "#/challenge/classic"],
] as const) {
  test(`${rules}: challenge, reply, result and rematch leave both sides with the same winners`, async ({
    page: mira,
    newProfile,
  }) => {
    const ana = await (await newProfile()).newPage();
    await playAsGuest(mira);
    await mira.goto(address);
    await ana.goto(await hideAndLink(mira, "Mira", "Challenge link", rules));
    await expect(ana.getByText("Mira has hidden a fleet: sink it")).toBeVisible();
    await sink(ana, 0, rules);
    await button(ana, "Answer with my fleet").click();
    const reply = await hideAndLink(ana, "Ana", "Reply link", rules);
    expect(reply.split("#")[1].length).toBeLessThan(200);

    // On equal shots, whoever fires first wins.
    await mira.goto(reply);
    await expect(mira.getByText("Ana has hunted your fleet")).toBeVisible();
    await sink(mira, 0, rules, 1);
    await expect(heading(mira, "Ana wins")).toBeVisible();
    await button(mira, "Rematch").click();
    await ana.goto(await hideAndLink(mira, "Mira", "Result link", rules));
    await expect(ana.getByText("Mira has fought back")).toBeVisible();
    await button(ana, "Skip to the end").click();
    await expect(heading(ana, "You win")).toBeVisible();
    await expect(ana.getByText("You lead Mira 1–0. Nobody used hints.")).toBeVisible();

    await button(ana, "Rematch").click();
    await sink(ana, 0, rules);
    await button(ana, "Answer with my fleet").click();
    await mira.goto(await hideAndLink(ana, "Ana", "Reply link", rules));
    await sink(mira, 0, rules);
    await expect(heading(mira, "You win")).toBeVisible();
    await ana.goto(await sharedText(mira, "Result link"));
    if (rules === "classic") await button(ana, "Skip to the end").click();
    await expect(heading(ana, "Mira wins")).toBeVisible();
    await expectScore(mira, "You and Ana are tied at 1–1.");
    await expectScore(ana, "You and Mira are tied at 1–1.");
  });
}

test("five throws, their result and the rematch leave both sides with the same score", async ({
  page: mira,
  newProfile,
}) => {
  const ana = await (await newProfile()).newPage();
  await playAsGuest(mira);
  await link(mira, "Challenge a friend").click();
  await link(mira, "Rock Paper Scissors").click();
  await ana.goto(await throwAndLink(mira, "Mira", "Challenge link", "rrpps"));
  await expect(status(ana)).toContainText("Mira has chosen five weapons");
  await playRounds(ana, "Paper");
  await expect(status(ana)).toContainText("Mira played Rock");
  await playRounds(ana, "Paper", "Paper", "Paper", "Paper");
  await expect(heading(ana, "You win")).toBeVisible();

  await button(ana, "Rematch").click();
  await mira.goto(await throwAndLink(ana, "Ana", "Result link", "sssss"));
  await expect(heading(mira, "Ana wins")).toBeVisible();
  await button(mira, "Rematch").click();
  await playRounds(mira, "Rock", "Paper", "Scissors", "Scissors", "Scissors");
  await expect(heading(mira, "A tie")).toBeVisible();
  await ana.goto(await sharedText(mira, "Result link"));
  await expect(heading(ana, "A tie")).toBeVisible();
  await expectScore(mira, "Ana leads you 1–0. One tie.");
  await expectScore(ana, "You lead Mira 1–0. One tie.");
});

test("three friends hunt one fleet, and are ranked", async ({ page: mira, newProfile }) => {
  await playAsGuest(mira);
  await link(mira, "Challenge a friend").click();
  const challenge = await hideAndLink(mira, "Mira", "Challenge link");
  for (const [name, wasted] of [
    ["Ana", 2],
    ["<img src=x>", 0],
    ["李明", 1],
  ] as const) {
    const friend = await (await newProfile()).newPage();
    await friend.goto(challenge);
    await sink(friend, wasted);
    const unsigned = await sharedText(friend, "Result link");
    await field(friend, "Your name").fill(name);
    await expect(field(friend, "Result link")).not.toHaveValue(unsigned);
    await mira.goto(await sharedText(friend, "Result link"));
    await expect(heading(mira, `Fleet sunk by ${name}`)).toBeVisible();
    await friend.close();
  }

  await mira.goto(challenge);
  await expect(status(mira)).toContainText("This is your own challenge");
  const answers = mira.getByRole("table", { name: "Results" }).locator("tbody").getByRole("row");
  await expect(answers).toHaveText([/^1<img src=x>3 shots/, /^2李明4 shots/, /^3Ana5 shots/]);
  await button(answers.first(), "Remove").click();
  await button(mira, "Yes, remove it").click();
  await expect(answers).toHaveText([/^1李明/, /^2Ana/]);
});

test("a hunt’s address works for anyone, and its reply asks a strange device who is looking", async ({
  page: mira,
  newProfile,
}) => {
  const [ana, other] = [await (await newProfile()).newPage(), await (await newProfile()).newPage()];
  await playAsGuest(mira);
  await link(mira, "Challenge a friend").click();
  await ana.goto(await hideAndLink(mira, "Mira", "Challenge link"));
  await sink(ana, 0, "plus", 2);
  await other.goto(ana.url());
  await expect(other.getByText("Mira has hidden a fleet")).toBeVisible();
  await expect(logRows(other)).toHaveCount(0);

  await sink(other, 1);
  await button(other, "Answer with my fleet").click();
  const reply = await hideAndLink(other, "Bo", "Reply link");
  await mira.goto(reply);
  await goTo(mira, "Games");
  await link(mira, "Your move against Bo").click();
  await expect(field(mira, "Target")).toBeVisible();

  await ana.goto(reply);
  await expect(heading(ana, "Who is looking?")).toBeVisible();
  await expect(ana.getByRole("grid")).toHaveCount(0);
  await button(ana, "Neither: let me try the challenge").click();
  await expect(logRows(ana)).toHaveCount(1);
});
