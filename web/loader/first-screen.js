// Shows the first screen before the module arrives, and passes what was done on it to the app.
//
// src/ui/prerender.rs writes its templates. The app does not hydrate this copy but replaces it, since Yew panics on
// markup that a password manager or a translator has changed.

/** The classes leave out the controls that a password manager adds. */
const CONTROLS = "a[href^='#'], button:is(.button, .aside), input[id], select[id]";

class FirstScreen {
  listening = new AbortController();
  /** @type {Element | null} This is the copy that was last shown. It keeps its fields after it is replaced. */
  copy = null;
  /** @type {Element | null} */
  focused = null;
  /** @type {Element | null} Only the latest press is remembered. */
  pressed = null;
  /** This is called when the visitor does something that needs the app. */
  onNeed = () => {};

  constructor() {
    const options = { signal: this.listening.signal };
    app.addEventListener("submit", (event) => event.preventDefault(), options);
    app.addEventListener("click", (event) => this.notePress(event), options);
    app.addEventListener("change", (event) => this.noteChange(event), options);
    app.addEventListener("focusin", () => this.noteFocus(), options);
    addEventListener("resize", () => this.arrange(), options);
    addEventListener("hashchange", () => this.show(), options);
    this.show();
  }

  /** Shows the first screen if the app will start with exactly that. Otherwise it shows the loading page. */
  show() {
    const template = `template[data-first-screen="${document.documentElement.lang}"]`;
    const isAtStart = ["", "#/"].includes(location.hash);
    // Installed on iOS, the screen has one more paragraph. A debug build has no templates.
    const isUsual = !Reflect.get(navigator, "standalone") && element(template) !== null;
    const isShown = isAtStart && isUsual && storedPreferences().login === "logged-out";
    app.replaceChildren(isShown ? copyOfTemplate(template) : "");
    boot.hidden = isShown;
    this.copyFields();
    this.restoreFocus();
    this.copy = app.firstElementChild;
    this.pressed = null;
    this.arrange();
    this.onNeed();
  }

  arrange() {
    if (!this.copy) return;
    /** @type {[query: string, classes: string][]} */
    const arrangements = JSON.parse(element("#arrangements").textContent ?? "");
    this.copy.className = arrangements.find(([query]) => matchMedia(query).matches)?.[1] ?? "";
  }

  noteFocus() {
    this.focused = document.activeElement;
  }

  /**
   * Enter in a field arrives here too, as a click on the form's button.
   * @param {Event} click
   */
  notePress(click) {
    const button = /** @type {Element} */ (click.target).closest("button");
    if (!button) return;
    this.pressed?.classList.remove("busy");
    button.classList.add("busy");
    this.pressed = button;
    this.onNeed();
  }

  /** @param {Event} change */
  noteChange({ target }) {
    if (target instanceof HTMLSelectElement) {
      // The app reads this attribute when it starts, and saves the choice.
      document.documentElement.dataset.chosenLanguage = target.value;
      document.documentElement.lang = target.value;
      this.show();
    } else if (target instanceof HTMLInputElement && target.type === "file") {
      this.onNeed();
    }
  }

  /**
   * Replacing a control that is in use would close a phone's keyboard, or lose a press that has begun. So this waits
   * until the visitor does something that needs the app.
   */
  async whenReplaceable() {
    const isInUse = this.copy?.querySelector(`:is(${CONTROLS}):is(:focus, :active)`);
    const hasFile = /** @type {HTMLInputElement | null} */ (element("#app [type=file]"))?.value;
    const hasChosenLanguage = "chosenLanguage" in document.documentElement.dataset;
    if (!isInUse || this.pressed || hasFile || (hasChosenLanguage && isInUse.matches("select"))) return;
    await new Promise((resolve) => {
      this.onNeed = () => resolve(undefined);
    });
  }

  /** This is called once the app has drawn its own screen, and before the browser paints it. */
  handOver() {
    this.listening.abort();
    this.copyFields();
  }

  /** This is called once the app has set the focus and its listeners. */
  carryOut() {
    this.restoreFocus();
    this.twinOf(this.pressed)?.click();
  }

  /**
   * Finds the control that has taken this one's place. There is none if the page has changed to another screen.
   * @param {Element | null} control
   */
  twinOf(control) {
    if (!control || !this.copy || !element("#app .first-screen")) return undefined;
    const place = [...this.copy.querySelectorAll(CONTROLS)].indexOf(control);
    return /** @type {HTMLElement | undefined} */ (app.querySelectorAll(CONTROLS)[place]);
  }

  restoreFocus() {
    this.twinOf(this.focused)?.focus({ preventScroll: true });
  }

  copyFields() {
    for (const field of this.copy?.querySelectorAll("input") ?? []) {
      const twin = this.twinOf(field);
      if (!field.value || !(twin instanceof HTMLInputElement)) continue;
      if (field.files) twin.files = field.files;
      else twin.value = field.value;
      twin.dispatchEvent(new Event(field.files ? "change" : "input", { bubbles: true }));
    }
  }
}
