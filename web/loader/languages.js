// Picks the page's language, and downloads the catalogues.

/** @type {Record<string, Record<string, string>>} The loader's messages, by language and id. */
const WORDS = JSON.parse(element("#words").textContent ?? "");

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
  const chosen = String(storedPreferences().language ?? "");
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
 * Fills the element from which src/browser/loader.rs reads a catalogue. In the single file it is full already.
 * @param {string} language
 * @param {AbortSignal} [signal]
 */
async function downloadCatalogue(language, signal) {
  const holder = element(`script[data-catalogue="${language}"]`);
  if (holder.textContent) return;
  const { address = "", integrity } = holder.dataset;
  holder.textContent = await (await fetch(address, { integrity, signal })).text();
  dispatchEvent(new Event("second-guess:catalogue"));
}

/** Gets every language into the page, so that it can be changed offline even where no service worker runs. */
function keepAllLanguages() {
  const downloadMissing = () => {
    for (const language of Object.keys(WORDS)) downloadCatalogue(language).catch(console.warn);
  };
  downloadMissing();
  addEventListener("online", downloadMissing);
  addEventListener("change", ({ target }) => target === element("#language") && downloadMissing(), { capture: true });
}
