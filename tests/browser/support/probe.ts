// The probe goes into the page on which every control is tried. It makes a try cheap: no reload, and no waiting for timers.

import type { Spot } from "./presses";

/** All that it takes to bring a screen back. */
export interface Place {
  address: string;
  storage: Record<string, string>;
}

export interface Control {
  /** The id is the control's screen and name. Controls that differ only in a number share one. */
  id: string;
  /** It is meant to be pressed again. */
  repeats: boolean;
  /** It unfolds more controls, as a menu does. */
  opens: boolean;
  /** A finger's first tap on it only aims. */
  aims: boolean;
  /** Enter does not press a radio. */
  isRadio: boolean;
  isInDialog: boolean;
}

interface Probe {
  /** From the first call on, timers wait for the probe, and run at once when it asks. */
  restore(place: Place): Promise<void>;
  open(address: string): Promise<void>;
  /** Lists the controls that can be pressed now, with one cell for each grid. */
  controls(): Control[];
  /** Scrolls to a control, and gives it the focus if a key is to press it. */
  approach(id: string, withFocus: boolean): Spot;
  /** Gives everything that a press can change, once the page is at rest. Then `pause` milliseconds pass. */
  outcome(pause: number): Promise<string>;
}

declare global {
  interface Window {
    probe: Probe;
  }
}

/** Runs in the page. */
export function installProbe(): void {
  const CONTROLS = "a[href], button, input, select, summary, textarea, [role=button], [role=gridcell], [role=tab]";
  const TOGGLES = "[data-repeatable], [aria-expanded], [aria-pressed], [type=checkbox], select, summary";
  const HEADINGS = "h1, h2:not(dialog *)";
  const MOST_TIMERS = 1000;
  const timers = new Map<number, () => void>();
  let lastTimer = 0;
  let handedOut = 0;

  function takeOver(): void {
    const setTimeout = (run: () => void) => {
      timers.set(++lastTimer, run);
      return lastTimer;
    };
    Object.assign(window, { setTimeout, clearTimeout: (timer: number) => timers.delete(timer) });
    navigator.clipboard.writeText = async () => {};
    // A download and a share sheet leave nothing in the page, so they are counted.
    HTMLAnchorElement.prototype.click = () => void handedOut++;
    navigator.share = async () => void handedOut++;
    // Painting is much of the cost, and what is see-through is laid out and pressed all the same.
    document.documentElement.style.opacity = "0";
  }

  const nextTask = () =>
    new Promise((done) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = done;
      port2.postMessage(null);
    });

  async function rest(): Promise<void> {
    for (let count = 0; count < MOST_TIMERS; count++) {
      await nextTask();
      const [due] = timers;
      if (!due) return;
      const [timer, run] = due;
      timers.delete(timer);
      run();
    }
    throw new Error("The page does not come to rest");
  }

  async function open(address: string): Promise<void> {
    history.replaceState(null, "", address);
    dispatchEvent(new HashChangeEvent("hashchange"));
    await nextTask();
  }

  function idOf(control: Element): string {
    // The header's links are the same everywhere, but its menu also holds the tools of the screen.
    const isOnEveryScreen = control.matches("header:not(main *) *:not(.menu, .tool-bar *)");
    // A page's stages, such as placing and the ending, differ in their first two headings.
    const headings = isOnEveryScreen ? [] : [...document.querySelectorAll(HEADINGS)].slice(0, 2);
    headings.push(...document.querySelectorAll("dialog h2"));
    const label = (control as HTMLInputElement).labels?.[0] ?? control;
    const name = (control.closest("[role=grid]") ?? control).ariaLabel ?? label.textContent;
    return [...headings.map((heading) => heading.textContent), name].join(" › ").replace(/\d+/g, "N");
  }

  function shown(): HTMLElement[] {
    const inFront = document.querySelector("dialog[open]") ?? document.querySelector(".menu-panel.open") ?? document;
    const all = inFront.querySelectorAll<HTMLElement>(CONTROLS);
    const isMiddle = (cell: Element) => cell.ariaLabel?.startsWith("Row 5, column 5:");
    const isWorthTrying = (control: Element) => control.role !== "gridcell" || isMiddle(control);
    const isVisible = (control: Element) => control.checkVisibility({ visibilityProperty: true });
    return [...all].filter(isWorthTrying).filter(isVisible);
  }

  window.probe = {
    async restore({ address, storage }) {
      takeOver();
      // It goes by way of another page, so that nothing of the last try is left in memory.
      await open("#/nowhere");
      localStorage.clear();
      Object.assign(localStorage, storage);
      dispatchEvent(new StorageEvent("storage"));
      await open(address || "#/");
      await rest();
    },
    open: (address) => open(address).then(rest),
    controls: () =>
      shown().map((control) => ({
        id: idOf(control),
        repeats:
          control.matches(TOGGLES) ||
          (control.matches("button") && /^(Rock|Paper|Scissors).?$/.test(control.textContent)),
        opens: control.matches("[aria-expanded=false], details:not([open]) > summary, .start-typing"),
        isRadio: control.matches("[type=radio]:not(form *)"),
        isInDialog: control.closest("dialog") !== null,
        aims: control.closest("[role=grid]")?.ariaLabel?.startsWith("Enemy") ?? false,
      })),
    approach(id, withFocus) {
      const control = shown().find((candidate) => idOf(candidate) === id);
      if (!control) throw new Error(`${id} is not there`);
      const target = control.matches("[type=radio]") ? (control.closest("label") ?? control) : control;
      target.scrollIntoView({ block: "center", inline: "center" });
      if (withFocus) control.focus();
      const [{ x, y, width, height }] = target.getClientRects();
      const spot = { x: x + width / 2, y: y + height / 2 };
      const isReached = withFocus
        ? control.matches(":focus")
        : target.contains(document.elementFromPoint(spot.x, spot.y));
      if (!isReached) throw new Error(`${id} cannot be pressed`);
      return spot;
    },
    async outcome(pause) {
      // A new address and a closed dialog are reported by the next frame.
      await new Promise(requestAnimationFrame);
      await rest();
      if (window.pressClock) window.pressClock.now += pause;
      const typed = [...document.querySelectorAll("input")].map((input) => [input.value, input.checked]);
      const focus = [...document.querySelectorAll("*")].indexOf(document.activeElement ?? document.body);
      const facts = { address: location.hash, storage: { ...localStorage }, typed, focus, handedOut };
      return `${JSON.stringify(facts, null, 1)}\n${document.body.innerHTML.replaceAll("><", ">\n<")}`;
    },
  };
}
