// Measures a built site.

import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { brotliCompressSync } from "node:zlib";

const sizeByPath = new Map<string, number>();

/** Adds up the bytes of these files, or of all in the site, each after brotli at its highest quality. */
export function compressedSize(folder: string, names = readdirSync(folder)): number {
  let sum = 0;
  for (const file of names.map((name) => path.join(folder, name))) {
    const size = sizeByPath.get(file) ?? brotliCompressSync(readFileSync(file)).length;
    sizeByPath.set(file, size);
    sum += size;
  }
  return sum;
}

/** Lists the languages that have a file of their own. */
export function languagesApart(folder: string): string[] {
  return readdirSync(folder).flatMap((name) => name.match(/^words-(.+)-\w+\.txt$/)?.[1] ?? []);
}

/** Lists what a first move has to wait for. `first-screen.spec.ts` checks that the page asks for no more. */
export function filesBeforePlay(folder: string, language: string): string[] {
  const isNeeded = (name: string) =>
    name === "index.html" || name.endsWith(".wasm") || name.startsWith(`words-${language}-`);
  return readdirSync(folder).filter(isNeeded);
}
