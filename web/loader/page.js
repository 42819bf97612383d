// What the loader's other files share. They are plain scripts with one scope, in the order that index.html gives.

const app = element("#app");
const boot = element("#boot");
const download = element("#download");

/** @param {string} selector */
function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @param {string} selector */
function copyOfTemplate(selector) {
  const { content } = /** @type {HTMLTemplateElement} */ (element(selector));
  return /** @type {DocumentFragment} */ (content.cloneNode(true));
}

/**
 * Reads the record that src/storage/records/preferences.rs writes.
 * @returns {{ login?: unknown, language?: unknown, theme?: unknown }}
 */
function storedPreferences() {
  try {
    const text = localStorage.getItem("second-guess:preferences");
    return text === null ? { login: "logged-out" } : { ...JSON.parse(text) };
  } catch {
    // Storage is blocked, or the record is damaged. The app will say which.
    return {};
  }
}
