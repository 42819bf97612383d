// Measures the size of the site after compression.

import { compressedSize } from "../../tests/browser/support/size";
import { builds, compare, emptyPage, test } from "./harness";

test("size", () => {
  const kB = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;
  for (const { folder, suffix } of builds) {
    compare(`Site after brotli${suffix}, and the empty page`, kB, compressedSize(folder), compressedSize(emptyPage));
  }
});
