// The words and buttons round the paper, and the cells as buttons for the keyboard and the screen reader.

import { shape } from "./paper.js";

/**
 * @import { Point } from "./camera.js"
 * @import { Chip, Panel, Rect } from "./wire.js"
 * @typedef {{ button: string, words: string, isEnabled?: boolean, isOn?: boolean }} Button
 * @typedef {Pick<Panel, "message" | "isWarning" | "spoken" | "spokenId">} Words
 * @typedef {Words & { offers: Button[], tools: Button[] }} Slip
 *
 * @typedef {object} Listener
 * @property {(button: string) => void} press
 * @property {(cell: number) => void} click
 * @property {(part: Rect) => void} reveal
 */

/** @type {Record<string, Point>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The marks are drawn, since the letter O beside a score reads as a zero. @type {Record<string, string>} */
const SIGNS = { O: "M8 0A8 8 0 1 1 8 -0.1", X: "M-7 -7L7 7M7 -7L-7 7" };

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(name: string, className: string, text: string | number) => HTMLElement} */
const element = (name, className, text) =>
  Object.assign(document.createElement(name), { className, textContent: text });

export class Controls {
  #listener;
  /** @type {Panel | undefined} */
  #panel;
  /** The cell that Tab goes to. */
  #cell = 0;
  /** Whether the last button was pressed with no pointer. */
  #usesKeys = false;
  /** What the screen reader was last told, and its id. */
  #spoken = "";

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    byId("cells").addEventListener("keydown", (event) => this.#onKey(event));
  }

  /**
   * @param {number} scale
   * @param {Point} origin
   */
  place(scale, [x, y]) {
    byId("cells").style.cssText = `--scale: ${scale}px; --across: ${x}px; --down: ${y}px`;
  }

  /** @param {Panel} panel */
  showGame(panel) {
    this.#panel = panel;
    document.title = panel.title;
    byId("status").textContent = panel.status;
    byId("prompt").replaceChildren(...withMarks(panel.prompt));
    const chips = panel.chips.map(chipOf);
    if (chips.length) chips.splice(1, 0, element("span", "ties", panel.ties));
    byId("score").replaceChildren(...chips);
    this.#showCells(panel);
  }

  /** @param {Slip} slip */
  showSlip({ message, isWarning, spoken, spokenId, offers, tools }) {
    byId("slip").hidden = !message && !offers.length;
    byId("slip").classList.toggle("warning", isWarning);
    byId("message").replaceChildren(...withMarks(message));
    if (this.#spoken !== spoken + spokenId) byId("spoken").replaceChildren(element("span", "", spoken));
    this.#spoken = spoken + spokenId;
    this.#showButtons(byId("offers"), offers);
    this.#showButtons(byId("tools"), tools);
    // A button that goes hands the keyboard's focus on.
    if (this.#usesKeys && document.activeElement === document.body) {
      const next = byId("offers").firstElementChild ?? byId("cells").children[this.#cell];
      if (next instanceof HTMLElement) next.focus();
    }
  }

  /**
   * Each button stays the same element for as long as it is offered, and so keeps the focus.
   *
   * @param {HTMLElement} row
   * @param {Button[]} buttons
   */
  #showButtons(row, buttons) {
    const old = new Map([...row.querySelectorAll("button")].map((it) => [it.name, it]));
    old.forEach((it, name) => buttons.some(({ button }) => button === name) || it.remove());
    buttons.forEach(({ button, words, isEnabled = true, isOn }, index) => {
      const it = old.get(button) ?? row.insertBefore(document.createElement("button"), row.children[index]);
      Object.assign(it, { name: button, textContent: words });
      it.setAttribute("aria-disabled", String(!isEnabled));
      if (isOn !== undefined) it.setAttribute("aria-pressed", String(isOn));
      it.onclick = (event) => {
        this.#usesKeys = event.detail === 0;
        if (isEnabled) this.#listener.press(button);
      };
    });
  }

  /** @param {Panel} panel */
  #showCells({ cells }) {
    const group = byId("cells");
    if (group.children.length !== cells.length) this.#cell = Math.floor(cells.length / 2);
    while (group.children.length > cells.length) group.lastElementChild?.remove();
    while (group.children.length < cells.length) group.append(document.createElement("button"));
    group.querySelectorAll("button").forEach((it, cell) => {
      const { label, rect, isEnabled } = cells[cell];
      const [left, top, right, bottom] = rect;
      it.style.cssText = `--left: ${left}; --top: ${top}; --width: ${right - left}; --height: ${bottom - top}`;
      it.setAttribute("aria-label", label);
      it.setAttribute("aria-disabled", String(!isEnabled));
      it.tabIndex = cell === this.#cell ? 0 : -1;
      it.onclick = () => isEnabled && this.#listener.click(cell);
      it.onfocus = () => {
        group.children[this.#cell]?.setAttribute("tabindex", "-1");
        [this.#cell, it.tabIndex] = [cell, 0];
        this.#listener.reveal(rect);
      };
    });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const [heading, columns] = [ARROWS[event.key], this.#panel?.columns ?? 1];
    if (!heading || event.shiftKey) return;
    event.preventDefault();
    const column = (this.#cell % columns) + heading[0];
    const next = byId("cells").children[this.#cell + heading[0] + heading[1] * columns];
    if (column >= 0 && column < columns && next instanceof HTMLElement) next.focus();
  }
}

/**
 * @param {string} mark
 * @returns {SVGElement}
 */
function signOf(mark) {
  const sign = shape("svg", { class: "mark", viewBox: "-10 -10 20 20", role: "img" });
  sign.append(Object.assign(shape("title", {}), { textContent: mark }), shape("path", { d: SIGNS[mark] }));
  sign.style.stroke = `var(--${mark.toLowerCase()})`;
  return sign;
}

/**
 * @param {string} words In which ◯ and ✕ stand for the marks.
 * @returns {(string | SVGElement)[]}
 */
function withMarks(words) {
  return words.split(/([◯✕])/).map((part, index) => (index % 2 ? signOf(part === "◯" ? "O" : "X") : part));
}

/**
 * @param {Chip} chip
 * @returns {HTMLElement}
 */
function chipOf({ mark, name, ink, wins, label, isLit }) {
  const chip = element("div", isLit ? "chip lit" : "chip", "");
  const drawn = shape("svg", { class: "name", viewBox: "0 0 300 100", preserveAspectRatio: "xMinYMid" });
  drawn.append(shape("path", { d: ink }));
  chip.append(signOf(mark), ink ? drawn : element("span", "name", name), element("span", "", wins));
  chip.style.setProperty("--mark", `var(--${mark.toLowerCase()})`);
  chip.setAttribute("role", "img");
  chip.setAttribute("aria-label", label);
  return chip;
}
