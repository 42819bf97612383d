// A browser's translator swaps each text node for a `font` element. Whatever the app then does to the old node is lost.

/** Runs in the page. The words stay English, so that the tour finds its way. */
export function translate(): void {
  const swapped = new WeakSet<Node>();
  new MutationObserver(() => {
    const app = document.getElementById("app");
    const elements = [...(app?.querySelectorAll(":not(font, textarea, svg *)") ?? [])];
    const nodes = elements.flatMap((element) => [...element.childNodes]);
    for (const text of nodes.filter((node) => node instanceof Text && node.data.trim())) {
      swapped.add(text);
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.textContent }));
    }
  }).observe(document, { childList: true, subtree: true });

  const report = (node: Node | null, action: string) => {
    if (node && swapped.has(node)) console.error(`The app ${action} “${node.textContent}”, which was translated`);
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
