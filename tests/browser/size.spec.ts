import { expect, test } from "./support/fixtures";
import { dist } from "./support/server";
import { compressedSize } from "./support/size";

/** Five times an empty Yew page. `bench/speed size` shows both. */
const BUDGET = 240_000;

test("the whole site fits its budget after brotli", () => {
  const size = compressedSize(dist);
  console.log(`The site is ${size} of ${BUDGET} bytes after brotli.`);
  expect(size).toBeLessThanOrEqual(BUDGET);
});
