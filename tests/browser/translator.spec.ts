// A browser's translator swaps each text node for a `font` element. Whatever the app then does to the old node is lost.

import { expect, test } from "./support/fixtures";
import { heading, playAsGuest, playOutcomes, startRps } from "./support/player";
import { TOURS } from "./support/tour";

/** Runs in the page. The words stay English, so that the tour finds its way. */
function translate(): void {
  const swapped = new WeakSet<Node>();
  new MutationObserver(() => {
    const app = document.getElementById("app");
    const texts = [...(app?.querySelectorAll(":not(font, textarea, svg *)") ?? [])].flatMap((it) => [...it.childNodes]);
    for (const text of texts.filter((node) => node instanceof Text && node.data.trim())) {
      swapped.add(text);
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.textContent }));
    }
  }).observe(document, { childList: true, subtree: true });

  const report = (node: Node | null, deed: string) => {
    if (node && swapped.has(node)) console.error(`The app ${deed} “${node.textContent}”, which was translated`);
  };
  const { removeChild, insertBefore } = Node.prototype;
  const value = Object.getOwnPropertyDescriptor(Node.prototype, "nodeValue");
  Object.defineProperty(Node.prototype, "nodeValue", {
    ...value,
    set(text) {
      report(this, "changed");
      value?.set?.call(this, text);
    },
  });
  Object.assign(Node.prototype, {
    removeChild(child: Node) {
      report(child, "removed");
      return removeChild.call(this, child);
    },
    insertBefore(node: Node, next: Node | null) {
      report(next, "put something before");
      return insertBefore.call(this, node, next);
    },
  });
}

test.beforeEach(({ page }) => page.addInitScript(translate));

for (const [name, tour] of Object.entries(TOURS)) {
  test(`a translated page stays true: ${name}`, async ({ page }) => {
    const moment = () => expect(page.locator("font").first()).toBeAttached();
    await tour(page, { moment, screen: (title) => expect(heading(page, title)).toBeVisible() });
  });
}

test("the score and the round of a translated page move on", async ({ page }) => {
  await playAsGuest(page);
  await startRps(page);
  await playOutcomes(page, "win", "win", "loss");
  await expect(heading(page, "Round 4").locator("font")).toBeVisible();
  await expect(page.getByRole("definition")).toHaveText(["2", "0", "1"]);
});
