// The game's widgets again, as unseen elements that lie where the canvas shows them, for screen readers
// and the Tab key.

import { BackButton } from "./back.js";

/** @import { Tell } from "./loop.js" */

/**
 * @typedef {object} Widget
 * @property {number} id
 * @property {string} tag
 * @property {string} label
 * @property {string | null} value A field's text.
 * @property {Record<string, string | null>} attributes Null stands for one that it must not have.
 * @property {[number, number, number, number]} place Left, top, width and height, in CSS pixels.
 */

export class Mirror {
  #root;
  #announcer;
  #tell;
  #back;
  /** @type {Map<number, HTMLElement>} */
  #elements = new Map();
  /** Whether the focus is moving because the game said so, which it needn't be told again. */
  #isFollowingTheGame = false;

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} announcer A live region.
   * @param {Tell} tell
   */
  constructor(root, announcer, tell) {
    this.#root = root;
    this.#announcer = announcer;
    this.#tell = tell;
    this.#back = new BackButton(() => tell((shell, now) => shell.closeCard(now)));
  }

  /**
   * A widget keeps its element for as long as it is listed, so that a screen reader keeps its place.
   *
   * @param {string} json A list of `Widget`, in reading order.
   * @param {string | undefined} dialog The name of the card that they are on, if one is open.
   * @param {string} language The tag of the language that they are in.
   */
  show(json, dialog, language) {
    document.documentElement.lang = language;
    this.#back.follow(dialog !== undefined);
    const widgets = /** @type {Widget[]} */ (JSON.parse(json));
    const former = this.#elements;
    this.#elements = new Map(
      widgets.map((widget) => [widget.id, this.#elementFor(widget, former.get(widget.id))]),
    );
    for (const [id, element] of former) {
      if (this.#elements.get(id) !== element) element.remove();
    }
    [...this.#elements.values()].forEach((element, index) => {
      const inItsPlace = this.#root.children[index] ?? null;
      if (inItsPlace !== element) this.#root.insertBefore(element, inItsPlace);
    });
    setAttributes(this.#root, { role: dialog === undefined ? null : "dialog", "aria-label": dialog ?? null });
  }

  /** @param {number | undefined} id */
  focus(id) {
    this.#isFollowingTheGame = true;
    if (id === undefined) this.#elements.forEach((element) => element.blur());
    else this.#elements.get(id)?.focus({ preventScroll: true });
    this.#isFollowingTheGame = false;
  }

  /** @param {string} text A new node has it read out even if it is the same as the last. */
  announce(text) {
    this.#announcer.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
  }

  /**
   * @param {Widget} widget
   * @param {HTMLElement | undefined} former
   * @returns {HTMLElement}
   */
  #elementFor({ id, tag, label, value, attributes, place }, former) {
    const element = former?.localName === tag ? former : this.#create(id, tag);
    if (element instanceof HTMLInputElement) {
      if (element.value !== value) element.value = value ?? "";
    } else if (element.textContent !== label) element.textContent = label;
    setAttributes(element, attributes);
    const [left, top, width, height] = place.map((length) => `${length}px`);
    Object.assign(element.style, { left, top, width, height });
    return element;
  }

  /**
   * @param {number} id
   * @param {string} tag
   * @returns {HTMLElement}
   */
  #create(id, tag) {
    const element = document.createElement(tag);
    element.addEventListener("click", () => this.#tell((shell, now) => shell.press(id, now)));
    element.addEventListener("focus", () => {
      if (!this.#isFollowingTheGame) this.#tell((shell, now) => shell.focus(id, now));
    });
    if (element instanceof HTMLInputElement) {
      element.addEventListener("input", () => this.#tell((shell, now) => shell.typed(element.value, now)));
    }
    return element;
  }
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, string | null>} attributes
 */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}
