// Measures the size of the site after compression.

import { compressedSize, filesBeforePlay, languagesApart } from "../../tests/browser/support/size";
import { builds, compare, emptyPage, test } from "./harness";

test("size", () => {
  const kB = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;
  for (const { folder, suffix } of builds) {
    compare(`Whole site${suffix}, and the empty page`, kB, compressedSize(folder), compressedSize(emptyPage));
    for (const language of languagesApart(folder)) {
      const bytes = compressedSize(folder, filesBeforePlay(folder, language));
      compare(`Before the first move, in ${language}${suffix}`, kB, bytes, compressedSize(emptyPage));
    }
  }
});
