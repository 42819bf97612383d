// Starts the WebAssembly module, explains why if it cannot run, and offers new versions.

const app = element("#app");
const boot = element("#boot");

/** @type {Record<string, Record<string, string>>} The loader's messages, by language and id. */
const WORDS = JSON.parse(element("#words").textContent ?? "");
/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** @param {string} selector */
function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * Splits a language tag as `subtags` in src/text/language.rs does: zh-TW gives zh, hant, tw.
 * @param {string} tag
 */
function subtags(tag) {
  const parts = tag.toLowerCase().split("-");
  if (parts[0] === "zh" && !["hans", "hant"].includes(parts[1])) {
    parts.splice(1, 0, ["tw", "hk", "mo"].includes(parts[1]) ? "hant" : "hans");
  }
  return parts;
}

/**
 * Finds the game's language for a tag, as `closest` in src/text/language.rs does.
 * @param {string} wantedTag
 */
function closestLanguage(wantedTag) {
  const wanted = subtags(wantedTag);
  const tags = Object.keys(WORDS).sort();
  const related = tags.filter((tag) => subtags(tag)[0] === wanted[0]);
  const beginnings = related.filter((tag) => subtags(tag).every((part, place) => part === wanted[place]));
  // The tags are sorted, so the last beginning is the longest.
  return beginnings.pop() ?? related[0];
}

/** Picks a language as `Language::pick` does. The app picks for itself once it runs. */
function pickLanguage() {
  let chosen = "";
  try {
    chosen = String(JSON.parse(localStorage["second-guess:preferences"]).language);
  } catch {
    // Nothing is stored yet, or storage is blocked.
  }
  document.documentElement.lang = [chosen, ...navigator.languages].map(closestLanguage).find(Boolean) ?? "en";
}

/** Puts whatever the loader shows, the page's description and the manifest into the page's language. */
function translate() {
  const language = document.documentElement.lang;
  for (const part of document.querySelectorAll("[data-words]")) {
    const words = WORDS[language][part.getAttribute("data-words") ?? ""];
    if (part instanceof HTMLMetaElement) part.content = words;
    else part.textContent = words;
  }
  // `Languages::fill_manifests` in web/packer writes these files. The single-file build has no manifest.
  const manifest = language === "en" ? "manifest.json" : `manifest.${language}.json`;
  document.querySelector("link[rel=manifest]")?.setAttribute("href", manifest);
}

/**
 * Copies a sentence or a button from the page's `#failures`, whose words come from the catalogue.
 * @param {string} name
 */
function failurePart(name) {
  const { content } = /** @type {HTMLTemplateElement} */ (element("#failures"));
  return /** @type {HTMLElement} */ (content.querySelector(`[data-part=${name}]`)?.cloneNode(true));
}

/**
 * @param {"reload" | "restart"} name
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
  document.body.append(boot);
  boot.replaceChildren(element("#boot h1"), failurePart(cause), ...buttons);
  translate();
  boot.focus();
}

/** Reloads into the newest version, so that a broken build can always be left behind. */
function reload() {
  const worker = registration?.waiting;
  if (!worker) return location.reload();
  worker.addEventListener("statechange", () => location.reload());
  worker.postMessage("take over");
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

/** @param {string} address */
async function download(address) {
  // These options match the preload, whose response is then reused.
  const response = await fetch(address, { mode: "no-cors", credentials: "include" });
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  // The module is not streamed into the compiler, which would insist on a Content-Type that some hosts lack.
  return response.arrayBuffer();
}

async function start() {
  const address = /** @type {HTMLLinkElement} */ (element("#wasm")).href;
  if (address.startsWith("file:")) return fail("needs-server");
  if (typeof WebAssembly !== "object") return fail("needs-webassembly");
  addEventListener("second-guess:panic", crash);
  addEventListener("error", (event) => crashIfOurs(event.error));
  addEventListener("unhandledrejection", (event) => crashIfOurs(event.reason));

  const bytes = await download(address).catch(console.error);
  if (!bytes) return fail("download-failed", button("reload", reload));
  const module = await WebAssembly.compile(bytes).catch(console.error);
  if (!module) return fail("download-damaged", button("reload", reload));
  await wasm_bindgen({ module_or_path: module });
  if (app.isConnected) boot.remove();
}

function offerUpdate() {
  if (document.querySelector(".boot-update")) return;
  document.body.prepend(/** @type {HTMLTemplateElement} */ (element("#update")).content.cloneNode(true));
  translate();
  element(".boot-update [name=update]").onclick = reload;
  element(".boot-update [name=later]").onclick = () => element(".boot-update").remove();
}

/** @param {Promise<void>} started */
async function keepOffline(started) {
  // Only the packed site names its build: not `trunk serve`, nor the single file.
  if (!document.querySelector("meta[name=build]") || location.protocol === "file:") return;
  const workers = navigator.serviceWorker;
  if (!workers) return;
  const script = new URL("service-worker.js", location.href).href;
  // Until its own worker starts, a copy in a sub-folder of another is served by that one's.
  const isServedByOurs = () => workers.controller?.scriptURL === script;
  // When another tab takes an update, this one is left running the old build.
  let wasServedByOurs = isServedByOurs();
  workers.addEventListener("controllerchange", () => {
    if (wasServedByOurs) offerUpdate();
    wasServedByOurs = isServedByOurs();
  });

  // The service worker comes second, so that it does not compete for the first download.
  await started;
  const ours = await workers.register(script);
  registration = ours;

  const offerIfWaiting = () => {
    if (ours.active && ours.waiting) offerUpdate();
  };
  const watchInstall = () => ours.installing?.addEventListener("statechange", offerIfWaiting);
  offerIfWaiting();
  watchInstall();
  ours.addEventListener("updatefound", watchInstall);
  // Browsers look for a new version on each page load, but an installed app stays open for days.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && navigator.onLine) ours.update().catch(console.warn);
  });
}

pickLanguage();
translate();
new MutationObserver(translate).observe(document.documentElement, { attributeFilter: ["lang"] });

const started = start().catch((error) => {
  console.error(error);
  crash();
});
// The game plays without a service worker, as it must where storage is blocked.
keepOffline(started).catch(console.warn);
