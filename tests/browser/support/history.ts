// Long histories, made of copies of one finished game.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { repository } from "./server";

const BACKUP = JSON.parse(readFileSync(`${repository}/tests/fixtures/v2/backup.json`, "utf8"));
/** This game has five rounds, and is short enough that 10,000 fit in a browser's storage. */
const SAMPLE: object = BACKUP.games.find(({ id }: { id: string }) => id === "9ad59a2735f1");

function copies(count: number) {
  const id = (number: number) => number.toString(16).padStart(12, "0");
  const played = (number: number) => Date.UTC(2020, 0) + number * 60_000;
  return Array.from({ length: count }, (_, number) => ({ ...SAMPLE, id: id(number), played: played(number) }));
}

export function guestBackup(games: number): Buffer {
  return Buffer.from(JSON.stringify({ ...BACKUP, account: null, profile: null, games: copies(games) }));
}

/** Stores games for "guest" or an account's id, until there is no room. Returns how many it stored. */
export function storeGames(page: Page, owner: string, most: number): Promise<number> {
  return page.evaluate(
    ([owner, text]) => {
      let count = 0;
      try {
        for (const game of JSON.parse(text)) {
          localStorage.setItem(`second-guess:game:${owner}:${game.id}`, JSON.stringify(game));
          count++;
        }
      } catch {
        // It is full.
      }
      return count;
    },
    [owner, JSON.stringify(copies(most))],
  );
}
