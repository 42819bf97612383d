import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { cell, field, grid, playAsGuest, startGame } from "./support/player";

/** The first and last cells whose middles a drawing covers, such as `1,1 2,2`. */
async function covered(page: Page, gridName: string, drawing: Locator): Promise<string> {
  const [board, box] = [await grid(page, gridName).boundingBox(), await drawing.boundingBox()];
  if (!board || !box) return "nothing";
  const line = (pixels: number) => Math.round((pixels * 10) / board.width);
  const [top, left] = [box.y - board.y, box.x - board.x];
  return `${line(top) + 1},${line(left) + 1} ${line(top + box.height)},${line(left + box.width)}`;
}

test("the blast is previewed under the pointer, the cursor and a typed position", async ({ page }) => {
  const blast = page.locator(".aim");
  await page.goto("#/daily");
  await cell(page, "Enemy surface", 5, 6).hover();
  await expect.poll(() => covered(page, "Enemy surface", blast)).toBe("4,5 6,7");
  await cell(page, "Enemy surface", 1, 10).hover();
  await expect.poll(() => covered(page, "Enemy surface", blast)).toBe("1,9 2,10");
  await page.mouse.move(0, 0);
  await expect(blast).toHaveCount(0);

  await cell(page, "Enemy subsea", 1, 1).focus();
  await page.keyboard.press("ArrowDown");
  await expect.poll(() => covered(page, "Enemy subsea", blast)).toBe("1,1 3,2");
  await field(page, "Target").fill("8,3,1");
  await expect.poll(() => covered(page, "Enemy surface", blast)).toBe("7,2 9,4");
});

test("a ship is previewed inside the edge, and marked where it may not lie", async ({ page }) => {
  const [ghost, illegal] = [page.locator(".ghost"), page.locator(".illegal")];
  await playAsGuest(page);
  await startGame(page, "#/battleship");
  await cell(page, "Your surface", 4, 10).hover();
  await expect.poll(() => covered(page, "Your surface", ghost)).toBe("4,7 4,10");
  await page.keyboard.press("r");
  await expect.poll(() => covered(page, "Your surface", ghost)).toBe("4,10 7,10");
  await expect(illegal).toHaveCount(0);
  await cell(page, "Your subsea", 2, 2).hover();
  await expect.poll(() => covered(page, "Your subsea", illegal)).toBe("2,2 5,2");
});
