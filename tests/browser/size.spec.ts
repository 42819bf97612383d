import { expect, test } from "./support/fixtures";
import { dist } from "./support/server";
import { compressedSize } from "./support/size";

/** A guard against an accident, such as a heavy dependency. Clear code comes first: move it if the two conflict. */
const BUDGET = 720_000;

test("the whole site fits its budget after brotli", () => {
  const size = compressedSize(dist);
  console.log(`The site is ${size} of ${BUDGET} bytes after brotli.`);
  expect(size).toBeLessThanOrEqual(BUDGET);
});
