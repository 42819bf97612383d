// A player that lives in the page, so that no time spent talking to the browser is counted.

/** Runs before the page's own scripts, and so can use nothing from outside itself. */
export function installRobot() {
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const find = (selector: string, start = "") => all(selector).find((one) => one.textContent.startsWith(start));
  // The task runs ahead of others, or the frame after it could be counted too.
  const nextTask = (task: () => void) => scheduler.postTask(task, { priority: "user-blocking" });
  const frame = () => new Promise<void>((drawn) => requestAnimationFrame(() => nextTask(drawn)));

  function until<T>(look: () => T): Promise<NonNullable<T>> {
    return new Promise((resolve) => {
      const check = () => {
        const found = look();
        if (!found) return;
        observer.disconnect();
        resolve(found);
      };
      const observer = new MutationObserver(check);
      observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
      check();
    });
  }
  const shown = (selector: string, start = "") => until(() => find(selector, start));
  const press = async (selector: string, start: string) => (await shown(selector, start)).click();

  /** Gives the milliseconds from the start of `act` until the page holds its result. */
  async function time(act: () => unknown, isDone: () => unknown): Promise<number> {
    const start = performance.now();
    act();
    await until(isDone);
    return performance.now() - start;
  }

  /** Gives the milliseconds from the next real click until a frame with its result has been drawn. */
  async function timeClickToPaint(isDone: () => unknown): Promise<number> {
    const click = await new Promise<Event>((hear) => addEventListener("click", hear, { capture: true, once: true }));
    await until(isDone);
    await frame();
    return performance.now() - click.timeStamp;
  }

  async function open(address: string, heading: string): Promise<void> {
    location.hash = address;
    await shown("h1", heading);
  }

  async function start(address: string, ...choices: string[]): Promise<void> {
    await open("#/", "Choose a game");
    location.hash = address;
    for (const choice of choices) await press("label", choice);
    await press("button", "Start game");
  }

  async function startRps(opponent: string): Promise<void> {
    await start("#/rps", opponent);
    await shown("h2", "Round 1");
  }

  async function placeShip(position: string): Promise<void> {
    const button = await shown("button", "Place ship");
    const field = document.querySelector("#position") as HTMLInputElement;
    field.value = position;
    field.dispatchEvent(new InputEvent("input", { bubbles: true }));
    await frame();
    button.click();
    await frame();
  }

  /** With no positions, the fleet is dealt. */
  async function startBattle(opponent: string, rules: string, positions: string[] = []): Promise<void> {
    await start("#/battleship", opponent, rules);
    for (const position of positions) await placeShip(position);
    if (positions.length === 0) await press("button", "Random fleet");
    await press("button", "Start battle");
    await shown("button", "Fire");
  }

  const isOver = () => find("a", "Review");
  const anyOf = <T>(items: T[]) => items[Math.floor(Math.random() * items.length)];

  /** Says what to click for a random move, and how to know that its result is in the page. */
  function nextMove(): { target: HTMLElement; isDone: () => unknown } {
    const round = find("h2", "Round ")?.textContent;
    if (round) {
      const target = find("button", anyOf(["Rock", "Paper", "Scissors"])) as HTMLElement;
      return { target, isDone: () => !find("h2", round) };
    }
    const target = anyOf(all('[role=gridcell][aria-label$="unknown"]'));
    return { target, isDone: () => !target.isConnected || !target.ariaLabel?.endsWith("unknown") };
  }

  const isReady = () => !document.querySelector("button[aria-disabled=true]");

  /** Plays `most` moves, or to the end. Returns the time of each, without the computer's shot. */
  async function play(most = Infinity): Promise<number[]> {
    const times = [];
    while (times.length < most && !isOver()) {
      const { target, isDone } = nextMove();
      times.push(await time(() => target.click(), isDone));
      await until(isReady);
      await frame();
    }
    return times;
  }

  async function playRps(opponent: string, rounds: number): Promise<void> {
    await startRps(opponent);
    await play(rounds);
    await press("button", "Quit");
    await until(isOver);
  }

  async function playBattle(opponent: string, rules: string, positions: string[] = []): Promise<void> {
    await startBattle(opponent, rules, positions);
    await play();
  }

  /** Opens a screen that works under a progress bar, and times it to its end. */
  async function timeSlices(address: string, heading: string) {
    const bar = () => document.querySelector("progress");
    const start = performance.now();
    const painted = (look: () => unknown) =>
      until(look)
        .then(frame)
        .then(() => performance.now() - start);
    const isOpen = () => find("h1", heading);
    location.hash = address;
    const moments = Promise.all([painted(isOpen), painted(() => isOpen() && !bar())]);
    let longestFrame = 0;
    await until(isOpen).then(frame);
    while (bar()) {
      const before = performance.now();
      await frame();
      longestFrame = Math.max(longestFrame, performance.now() - before);
    }
    const [screen, whole] = await moments;
    return { screen, whole, longestFrame };
  }

  /** This becomes the milliseconds from the start of the page's load until its first screen is drawn. */
  const started = shown("#app h1, body > p")
    .then(frame)
    .then(() => performance.now());

  /** Presses Quick battle, if it is there. Gives the milliseconds from the start of the load until a board is drawn. */
  async function rushToBattle(): Promise<number | undefined> {
    const button = find("button", "Quick battle");
    if (!button) return undefined;
    button.click();
    await shown("button", "Fire").then(frame);
    return performance.now();
  }

  const robot = {
    ...{ rushToBattle, find, until, open, started, time, timeClickToPaint, timeSlices },
    ...{ startRps, startBattle, nextMove, isReady, isOver, play, playRps, playBattle },
  };
  Object.assign(window, { robot });
  return robot;
}

declare global {
  const robot: ReturnType<typeof installRobot>;
}
