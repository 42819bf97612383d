// One challenge for a whole class, and the reminder to send a link back.

import { readFile } from "node:fs/promises";
import { hideAndLink, sink } from "./support/duels";
import { expect, test } from "./support/fixtures";
import { button, field, goTo, heading, link, playAsGuest, sharedText, status } from "./support/player";

const NAMES = ["=1+1", "李明", "Zoë", ...Array.from({ length: 22 }, (_, index) => `Pupil ${index + 10}`)];

test("25 answers, pasted as one chat, make the table, the chart and the file", async ({ page, newProfile }) => {
  test.slow();
  await playAsGuest(page);
  await link(page, "Challenge a friend").click();
  const challenge = await hideAndLink(page, "Mira", "Challenge link");

  const chat = ["[09:00] Mira: Hunt this before 10:30, 9th grade!"];
  const shotsOf = (name: string) => 3 + (NAMES.indexOf(name) % 4);
  for (const [place, name] of NAMES.entries()) {
    const profile = await newProfile();
    const pupil = await profile.newPage();
    await pupil.goto(challenge);
    await sink(pupil, shotsOf(name) - 3);
    const unsigned = await sharedText(pupil, "Result link");
    await field(pupil, "Your name").fill(name);
    await expect(field(pupil, "Result link")).not.toHaveValue(unsigned);
    const answer = await field(pupil, "Result link").inputValue();
    chat.push(`[09:${10 + place}] ${name}: done 😀 ${answer}`);
    if (place % 10 === 0) chat.push("did you get it?", `> ${answer}.`);
    if (place === 5) chat.push(answer.slice(0, -9));
    await profile.close();
  }

  await goTo(page, "Friends");
  await button(page, "Paste a code").click();
  await page.getByRole("dialog").getByRole("textbox").fill(chat.join("\n"));
  await page.keyboard.press("Enter");
  await expect(status(page)).toHaveText("Links: 25 new, 3 known, 1 unreadable.");

  const rankOf = (name: string) => 1 + NAMES.filter((other) => shotsOf(other) < shotsOf(name)).length;
  const ranked = NAMES.toSorted().toSorted((one, other) => shotsOf(one) - shotsOf(other));
  const rows = page.getByRole("table", { name: "Results" }).locator("tbody").getByRole("row");
  await expect(rows).toContainText(ranked.map((name) => `${rankOf(name)}${name}${shotsOf(name)} shots`));
  await expect(rows).toHaveCount(25);

  const chart = page.getByRole("table", { name: /^Answers by shots fired/ });
  for (const [shots, answers] of Object.entries({ 3: 7, 4: 6, 5: 6, 6: 6 })) {
    const bar = chart.getByRole("row").filter({ has: page.getByRole("rowheader", { name: shots, exact: true }) });
    await expect(bar.getByRole("cell").first()).toHaveText(String(answers));
  }
  await expect(chart.getByRole("cell", { name: "par" })).toHaveCount(1);

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download CSV").click()]);
  expect(download.suggestedFilename()).toMatch(/\.csv$/);
  const lines = ranked.map((name) => `${rankOf(name)},"${name.replace("=", "'=")}",${shotsOf(name)},0,""`);
  const header = '\ufeff"Rank","Name","Shots","Hints","Note"';
  expect(await readFile(await download.path(), "utf8")).toBe([header, ...lines, ""].join("\r\n"));

  await goTo(page, "Friends");
  await expect(page.getByRole("listitem").filter({ hasText: "Pupil" })).toHaveCount(22);
});

test("the games screen asks for a link until it has been sent", async ({ page, newProfile }) => {
  await playAsGuest(page);
  await page.goto("#/challenge");
  const challenge = await hideAndLink(page, "Mira", "Challenge link");
  const ana = await (await newProfile({ permissions: ["clipboard-read", "clipboard-write"] })).newPage();
  await ana.goto(challenge);
  await sink(ana, 0);
  await goTo(ana, "Games");
  await ana.reload();
  await link(ana, "Send your link to Mira").click();
  await sharedText(ana, "Result link");
  await button(ana, "Copy").click();
  await expect(status(ana)).toHaveText("Copied.");
  await goTo(ana, "Games");
  await expect(heading(ana, "Choose a game")).toBeVisible();
  await expect(link(ana, "Send your link to Mira")).toHaveCount(0);
});
