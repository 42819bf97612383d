import { expect, test } from "./support/fixtures";
import { dist } from "./support/server";
import { compressedSize, filesBeforePlay, languagesApart } from "./support/size";

/** A guard against an accident, such as a heavy dependency. Clear code comes first: move it if the two conflict. */
const BUDGET = 730_000;

test("what the first move waits for fits its budget after brotli, in every language", () => {
  const sizes = languagesApart(dist).map((language) => compressedSize(dist, filesBeforePlay(dist, language)));
  console.log(`The first move waits for ${sizes.join(", ")} of ${BUDGET} bytes after brotli.`);
  expect(sizes).not.toEqual([]);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(BUDGET);
});
