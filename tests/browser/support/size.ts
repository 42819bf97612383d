// Measures a built site.

import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { brotliCompressSync } from "node:zlib";

/** Adds up the bytes of every file in a site, each after brotli at its highest quality. */
export function compressedSize(folder: string): number {
  const sizes = readdirSync(folder).map((name) => brotliCompressSync(readFileSync(path.join(folder, name))).length);
  return sizes.reduce((sum, size) => sum + size);
}
