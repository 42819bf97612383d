// Downloads and compiles the module, shows the progress, and notices a stall.

/** A download has stalled when nothing has arrived for this long. */
const STALL_MILLISECONDS = 8000;

const moduleAddress = /** @type {HTMLLinkElement} */ (element("#wasm")).href;
const progress = /** @type {HTMLProgressElement} */ (element("#download progress"));
const stall = element("#stall");

/** One try at a download. After a stall it goes on, unless the visitor chooses to try again. */
class Attempt extends AbortController {
  stallTimer = 0;

  /** Takes back the message about a stall, and starts the wait for the next one. */
  noteActivity() {
    this.stopWatching();
    this.stallTimer = setTimeout(() => this.showStall(), STALL_MILLISECONDS);
  }

  stopWatching() {
    clearTimeout(this.stallTimer);
    stall.replaceChildren();
  }

  showStall() {
    const tryAgain = button("try-again", () => this.abort());
    stall.replaceChildren(failurePart("download-stalled"), tryAgain);
    translate();
  }
}

/**
 * Runs a download again each time that the visitor asks. The page is not reloaded, so what was typed stays.
 * @template T
 * @param {(attempt: Attempt) => Promise<T>} run
 * @returns {Promise<T>}
 */
async function withRetries(run) {
  while (true) {
    const attempt = new Attempt();
    attempt.noteActivity();
    try {
      return await run(attempt);
    } catch (error) {
      if (!attempt.signal.aborted) throw error;
    } finally {
      attempt.stopWatching();
    }
  }
}

/**
 * Compiles the module as its bytes arrive.
 * @param {Attempt} attempt
 */
async function downloadModule(attempt) {
  progress.value = 0;
  // These options match the preload, whose response is then reused.
  const response = await fetch(moduleAddress, { mode: "no-cors", credentials: "include", signal: attempt.signal });
  if (!response.ok) throw new Error(`${moduleAddress} answered ${response.status}`);
  const counter = new TransformStream({
    transform(bytes, output) {
      progress.value += bytes.length;
      attempt.noteActivity();
      output.enqueue(bytes);
    },
  });
  // The compiler insists on this Content-Type, which some hosts do not send.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body?.pipeThrough(counter), { headers }));
}
