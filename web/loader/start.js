// Starts the app.

/** Gives the compiled module once it and the page's language have arrived, or says why they have not. */
async function downloadApp() {
  if (moduleAddress.startsWith("file:")) return fail("needs-server");
  if (typeof WebAssembly !== "object") return fail("needs-webassembly");
  try {
    const [module] = await withRetries((attempt) =>
      Promise.all([downloadModule(attempt), downloadCatalogue(document.documentElement.lang, attempt.signal)]),
    );
    return module;
  } catch (error) {
    console.error(error);
    fail(error instanceof WebAssembly.CompileError ? "download-damaged" : "download-failed", button("reload", reload));
  }
}

async function start() {
  const module = await downloadedModule;
  if (!module) return;
  download.classList.add("done");
  keepAllLanguages();
  await firstScreen.whenReplaceable();
  // The language may have been changed meanwhile. If it cannot be had, the app starts in the first one.
  await withRetries(({ signal }) => downloadCatalogue(document.documentElement.lang, signal)).catch(console.warn);

  watchForCrashes();
  const ready = new Promise((resolve) => addEventListener("second-guess:ready", resolve));
  await wasm_bindgen({ module_or_path: module });
  if (!app.isConnected) return;
  boot.remove();
  firstScreen.handOver();
  await ready;
  firstScreen.carryOut();
  download.remove();
}

document.documentElement.dataset.theme = String(storedPreferences().theme ?? "system");
pickLanguage();
translate();
new MutationObserver(translate).observe(document.documentElement, { attributeFilter: ["lang"] });

const firstScreen = new FirstScreen();
const downloadedModule = downloadApp();
start().catch((error) => {
  console.error(error);
  crash();
});
// The game plays without a service worker, as it must where storage is blocked.
keepOffline(downloadedModule).catch(console.warn);
