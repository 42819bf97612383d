// Finds faults in the layout of whatever a page shows. `layout.spec.ts` runs these checks on every screen.

import type { Page } from "@playwright/test";

export interface LayoutFault {
  kind: "text over text" | "text over a board" | "clipped" | "sideways scroll";
  /** This names the elements, by their tags, classes and words. */
  elements: string;
}

/** Lists the faults. A user's name may end in an ellipsis, if it is in a `<bdi>` or is one of `userNames`. */
export function layoutFaults(page: Page, userNames: string[] = []): Promise<LayoutFault[]> {
  return page.evaluate(findFaults, userNames);
}

/** This runs in the page, so it can use nothing that is declared outside it. */
async function findFaults(userNames: string[]): Promise<LayoutFault[]> {
  /** Boxes may overlap by this many pixels, which allows for rounding. */
  const TOLERANCE = 1.5;
  /** The browser's box for a line of text is taller than its letters, by about this share above and below. */
  const LEADING = 0.2;
  const BOARDS = ".water";
  /** A board's own text is its row and column numbers, and the odds that are drawn on its cells. */
  const BOARD_TEXT = ".rows, .columns, .water svg";
  const FIELDS = "input:not([type=radio], [type=checkbox], [type=range], [type=file]), select, textarea";
  const CONTROLS = "a[href], button, input, select, textarea, summary, [role=tab]";
  /** Each of these must be wide enough for its contents, even if it does not clip them. */
  const FRAMES = ".card, .button, label, legend, [role=tab], h1, h2, th, td";

  type Box = Record<"left" | "right" | "top" | "bottom", number>;
  /** A part is one line of a text, a control or a board. */
  interface Part {
    element: Element;
    box: Box;
    words: string;
    isUserName?: boolean;
  }
  /** `box` is now what can be seen of the part. */
  interface SeenPart extends Part {
    clippedBy?: string;
  }

  // A sticky part is meant to cover what has been scrolled under it.
  scrollTo(0, 0);
  // The app hears of a new size or language before the next frame.
  await new Promise(requestAnimationFrame);

  const html = document.documentElement;
  const scope = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  const styles = new Map<Element, CSSStyleDeclaration>();

  function styleOf(element: Element): CSSStyleDeclaration {
    const style = styles.get(element) ?? getComputedStyle(element);
    styles.set(element, style);
    return style;
  }

  function selfAndAncestors(element: Element | null): Element[] {
    return element ? [element, ...selfAndAncestors(element.parentElement)] : [];
  }

  function isShown(element: Element): boolean {
    const lineage = selfAndAncestors(element);
    const boxed = lineage.find((it) => styleOf(it).display !== "contents");
    const isRendered = boxed?.checkVisibility({ opacityProperty: true, visibilityProperty: true }) ?? false;
    // Text that is only for screen readers is clipped to nothing on purpose.
    return isRendered && !lineage.some((it) => styleOf(it).clipPath === "inset(50%)");
  }

  function selectorOf(element: Element): string {
    const own = [element.localName, ...element.classList].join(".");
    const classed = element.closest("[class]");
    return classed && classed !== element ? `${selectorOf(classed)} ${own}` : own;
  }

  function describe({ element, words }: Omit<Part, "box">): string {
    const start = words.trim().replace(/\s+/g, " ").slice(0, 30);
    return start ? `${selectorOf(element)} “${start}”` : selectorOf(element);
  }

  function wholeElement(element: Element): Part {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return { element, box: { left, right, top, bottom }, words: element.textContent ?? "" };
  }

  function linesOf(node: Text, element: Element): Part[] {
    const pieces = userNames.length ? node.data.split(new RegExp(`(${userNames.join("|")})`)) : [node.data];
    const range = new Range();
    let offset = 0;
    return pieces.flatMap((words) => {
      range.setStart(node, offset);
      offset += words.length;
      range.setEnd(node, offset);
      if (!words.trim()) return [];
      const isUserName = userNames.includes(words) || element.closest("bdi") !== null;
      // A line that ends in an ellipsis has two boxes: the whole line, and then the part that is drawn.
      const boxes = [...range.getClientRects()].filter(
        (box, index, all) => box.top !== all[index - 1]?.top || box.left !== all[index - 1]?.left,
      );
      return boxes.map(({ left, right, top, bottom, height }) => {
        const box = { left, right, top: top + height * LEADING, bottom: bottom - height * LEADING };
        return { element, box, words, isUserName };
      });
    });
  }

  /** What is typed in a field is no text node, so the whole area inside the field's padding counts as text. */
  function typingAreaOf(field: Element): Part {
    const { left, right, top, bottom } = field.getBoundingClientRect();
    const padding = (side: string) => Number.parseFloat(styleOf(field).getPropertyValue(`padding-${side}`));
    const box = {
      left: left + padding("left"),
      right: right - padding("right"),
      top: top + padding("top"),
      bottom: bottom - padding("bottom"),
    };
    return { element: field, box, words: "" };
  }

  function allText(): Part[] {
    const lines: Part[] = [];
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode as Text;
      const element = node.parentElement;
      if (element && node.data.trim() && isShown(element)) lines.push(...linesOf(node, element));
    }
    return [...lines, ...allShown(FIELDS).map(typingAreaOf)];
  }

  function allShown(selector: string): Element[] {
    return [...scope.querySelectorAll(selector)].filter(isShown);
  }

  /** Gives the next element outwards whose `overflow` applies. A positioned element escapes some ancestors. */
  function containerOf(element: Element): Element | undefined {
    const { position } = styleOf(element);
    if (element.matches(":modal, :popover-open")) return undefined;
    return selfAndAncestors(element.parentElement).find((ancestor) => {
      const style = styleOf(ancestor);
      const holdsFixed = style.transform !== "none" || /layout|paint|strict|content/.test(style.contain);
      if (position === "fixed") return holdsFixed;
      return position !== "absolute" || holdsFixed || style.position !== "static";
    });
  }

  /** Cuts a part down to what its containers show, and names the first one that puts some of it out of reach. */
  function clip(part: Part): SeenPart {
    const seen: SeenPart = { ...part, box: { ...part.box } };
    // Scrolling can bring a part anywhere in its scroller, so from there outwards the scroller is what must fit.
    const needed = { ...part.box };
    let outermost = part.element;
    for (let frame: Element | undefined = part.element; frame && frame !== html; frame = containerOf(frame)) {
      outermost = frame;
      const style = styleOf(frame);
      if (style.overflow === "visible" || /^(inline|contents)$/.test(style.display)) continue;
      if (frame === part.element && frame.matches(FIELDS)) continue;
      const edges = frame.getBoundingClientRect();
      for (const { start, end, overflow, scrolled } of [
        { start: "left", end: "right", overflow: style.overflowX, scrolled: frame.scrollLeft },
        { start: "top", end: "bottom", overflow: style.overflowY, scrolled: frame.scrollTop },
      ] as const) {
        if (overflow === "visible") continue;
        const isScroller = overflow === "auto" || overflow === "scroll";
        const isCutAtStart = needed[start] < edges[start] - scrolled - TOLERANCE;
        const isCutAtEnd = !isScroller && needed[end] > edges[end] + TOLERANCE;
        const isShortenedName = part.isUserName && start === "left" && style.textOverflow === "ellipsis";
        if ((isCutAtStart || isCutAtEnd) && !isShortenedName) seen.clippedBy ??= selectorOf(frame);
        for (const box of [needed, seen.box]) {
          for (const side of [start, end]) box[side] = Math.min(Math.max(box[side], edges[start]), edges[end]);
        }
      }
    }
    const isPastSides = needed.left < -TOLERANCE || needed.right > html.clientWidth + TOLERANCE;
    const isPastBottom = styleOf(outermost).position === "fixed" && needed.bottom > html.clientHeight + TOLERANCE;
    if (isPastSides || isPastBottom || needed.top < -TOLERANCE) seen.clippedBy ??= "the window";
    return seen;
  }

  function openMenus(): Element[] {
    const panels = allShown("[aria-expanded=true]").map(
      (opener) => document.getElementById(opener.getAttribute("aria-controls") ?? "") ?? opener.nextElementSibling,
    );
    return [...panels.filter((panel) => panel !== null), ...allShown(":popover-open, details[open] > :not(summary)")];
  }

  // An open menu may hide what is under it, and so may the buttons that stay in view while a dialog scrolls.
  // Either must have a solid background.
  const stickyInDialog = [...scope.querySelectorAll("dialog *")].filter((it) => styleOf(it).position === "sticky");
  const covers = [...openMenus(), ...stickyInDialog].filter((it) => styleOf(it).backgroundColor.startsWith("rgb("));

  function collide(one: Part, other: Part): boolean {
    const width = Math.min(one.box.right, other.box.right) - Math.max(one.box.left, other.box.left);
    const height = Math.min(one.box.bottom, other.box.bottom) - Math.max(one.box.top, other.box.top);
    if (width <= TOLERANCE || height <= TOLERANCE) return false;
    return covers.every((cover) => cover.contains(one.element) === cover.contains(other.element));
  }

  const texts = allText().map(clip);
  const controls = allShown(CONTROLS).map(wholeElement).map(clip);
  const boards = allShown(BOARDS).map((board) => clip({ ...wholeElement(board), words: "" }));
  const faults = new Map<string, LayoutFault>();
  const report = (kind: LayoutFault["kind"], elements: string) => faults.set(kind + elements, { kind, elements });

  for (const [index, text] of texts.entries()) {
    for (const other of texts.slice(index + 1)) {
      if (collide(text, other)) report("text over text", `${describe(text)} and ${describe(other)}`);
    }
    const coversBoard = !text.element.closest(BOARD_TEXT) && boards.some((board) => collide(text, board));
    if (coversBoard) report("text over a board", describe(text));
  }

  for (const part of [...texts, ...controls, ...boards]) {
    if (part.clippedBy) report("clipped", `${describe(part)} by ${part.clippedBy}`);
  }
  for (const frame of allShown(FRAMES)) {
    const isTooNarrow = frame.clientWidth > 1 && frame.scrollWidth > frame.clientWidth + 1;
    if (isTooNarrow && styleOf(frame).overflowX === "visible") {
      report("clipped", `${describe(wholeElement(frame))} is narrower than its contents`);
    }
  }

  if (html.scrollWidth > html.clientWidth) {
    const sticksOut = (element: Element) => element.getBoundingClientRect().right > html.clientWidth + 0.5;
    const culprit = [...document.querySelectorAll("body *")].find(sticksOut);
    report("sideways scroll", culprit ? `the page, at ${describe(wholeElement(culprit))}` : "the page");
  }
  for (const element of [scope, ...scope.querySelectorAll(":not(svg *, [role=gridcell], input, textarea)")]) {
    const scrollsSideways = /auto|scroll/.test(styleOf(element).overflowX) && element.scrollWidth > element.clientWidth;
    // A table cannot wrap, so it may scroll in a box of its own (WCAG 1.4.10).
    const isTableScroller = !element.matches("dialog") && element.querySelector(":scope > table") !== null;
    if (scrollsSideways && !isTableScroller && isShown(element)) report("sideways scroll", selectorOf(element));
  }
  return [...faults.values()];
}
