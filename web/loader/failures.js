// Explains why the app cannot start, or has stopped.

/**
 * Copies a sentence or a button from the page's `#failures`, whose words come from the catalogue.
 * @param {string} name
 */
function failurePart(name) {
  return /** @type {HTMLElement} */ (copyOfTemplate("#failures").querySelector(`[data-part=${name}]`));
}

/**
 * @param {"reload" | "restart" | "try-again"} name
 * @param {() => void} action
 */
function button(name, action) {
  return Object.assign(failurePart(name), { onclick: action });
}

/**
 * Puts a sentence, and the ways forward, in place of the app.
 * @param {"needs-server" | "needs-webassembly" | "download-failed" | "download-damaged" | "crashed"} cause
 * @param {HTMLElement[]} buttons
 */
function fail(cause, ...buttons) {
  if (!app.isConnected) return;
  // Hiding the app is not enough: a dialog left open inside it would keep the page inert.
  app.remove();
  download.remove();
  document.body.append(boot);
  boot.hidden = false;
  boot.replaceChildren(element("#boot h1"), failurePart(cause), ...buttons);
  translate();
  boot.focus();
}

function crash() {
  const restart = () => {
    history.replaceState(null, "", "#/");
    reload();
  };
  fail("crashed", button("reload", reload), button("restart", restart));
}

/**
 * An exception that passes through the module leaves Yew's scheduler locked for good, just as a trap does.
 * @param {Error | undefined} error
 */
function crashIfOurs(error) {
  if (error instanceof WebAssembly.RuntimeError || error?.stack?.includes("wasm-function")) crash();
}

function watchForCrashes() {
  addEventListener("second-guess:panic", crash);
  addEventListener("error", (event) => crashIfOurs(event.error));
  addEventListener("unhandledrejection", (event) => crashIfOurs(event.reason));
}
