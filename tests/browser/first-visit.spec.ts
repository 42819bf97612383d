import { expect, test } from "./support/fixtures";
import {
  alert,
  button,
  choosePace,
  field,
  goTo,
  heading,
  link,
  logIn,
  logOut,
  loseBattle,
  MIRA,
  placeFleet,
  playOutcomes,
  quitRps,
  radio,
  score,
  submitRegistration,
  winBattle,
} from "./support/player";

test("a new player registers, is locked out, gets back in, and plays both games", async ({ page }) => {
  await page.goto("./");
  await link(page, "Create account").click();
  await submitRegistration(page, MIRA);
  await logOut(page);

  for (const answer of ["2 tries left", "1 try left", "locked"]) {
    await logIn(page, { ...MIRA, password: "Wrong#1234" });
    await expect(alert(page)).toContainText(answer);
  }
  await field(page, "Date of birth").fill(MIRA.birthDate);
  await button(page, "Unlock").click();
  await expect(heading(page, "Log in")).toBeVisible();
  await logIn(page);

  await link(page, /^Rock Paper Scissors/).click();
  await expect(radio(page, "Tally")).toBeChecked();
  await button(page, "Start game").click();
  const played = await playOutcomes(page, "win", "win", "win", "loss", "loss", "tie");
  await quitRps(page);
  await expect(score(page, "Your wins")).toHaveText("3");
  await expect(score(page, "Computer wins")).toHaveText("2");
  await expect(score(page, "Ties")).toHaveText("1");
  for (const weapon of ["Rock", "Paper", "Scissors"]) {
    await expect(score(page, weapon)).toHaveText(`${played.filter((each) => each === weapon).length}`);
  }

  await choosePace(page, "Instant");
  await goTo(page, "Games");
  await link(page, /^Battleship\+/).click();
  await expect(radio(page, "Cadet")).toBeChecked();
  await button(page, "Start game").click();
  await placeFleet(page);
  await button(page, "Start battle").click();
  await winBattle(page);

  await button(page, "Rematch").click();
  await button(page, "Random fleet").click();
  await button(page, "Start battle").click();
  await loseBattle(page);
  await goTo(page, "History");
  await expect(page.getByRole("row", { name: "Cadet 1 1 0" })).toBeVisible();
});
