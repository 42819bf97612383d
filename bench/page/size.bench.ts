import { dist } from "../../tests/browser/support/server";
import { compressedSize } from "../../tests/browser/support/size";
import { compare, emptyPage, test } from "./harness";

test("size", () => {
  const kB = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;
  compare("Site after brotli, and the empty page", kB, compressedSize(dist), compressedSize(emptyPage));
});
