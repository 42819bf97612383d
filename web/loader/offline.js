// Starts the service worker, and offers new versions.

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** Reloads into the newest version, so that a broken build can always be left behind. */
function reload() {
  const worker = registration?.waiting;
  if (!worker) return location.reload();
  worker.addEventListener("statechange", () => location.reload());
  worker.postMessage("take over");
}

function offerUpdate() {
  if (document.querySelector(".boot-update")) return;
  document.body.prepend(copyOfTemplate("#update"));
  translate();
  element(".boot-update [name=update]").onclick = reload;
  element(".boot-update [name=later]").onclick = () => element(".boot-update").remove();
}

/** @param {Promise<unknown>} downloaded */
async function keepOffline(downloaded) {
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
  await downloaded;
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
