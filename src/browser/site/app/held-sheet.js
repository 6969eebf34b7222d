// One sheet's text, and how much of it the database has.

import { START, randomId, textOf } from "./database.js";

/** @import { Piece, Stores } from "./database.js" */

export class HeldSheet {
  /** Whether this tab began it. */
  isNew = false;
  /** The sheet that this one carries on. @type {string | undefined} */
  replaces;
  /** All of it, so that it can be written again. */
  text;
  /** How much of the text has been sent to the database. */
  #sent;
  /** The id of the last piece sent. */
  #last;

  /**
   * @param {number} key
   * @param {string} name
   * @param {Piece[]} chain What the database has of it.
   */
  constructor(key, name, chain) {
    this.key = key;
    this.name = name;
    this.text = textOf(chain);
    this.#sent = this.text.length;
    this.#last = chain.at(-1)?.id ?? START;
  }

  /**
   * A name that no other tab will pick.
   *
   * @returns {string}
   */
  static newName() {
    return `sheet-${new Date().toISOString().slice(0, 10)}-${randomId().slice(0, 8)}`;
  }

  /** @returns {boolean} */
  hasUnsentText() {
    return this.#sent < this.text.length;
  }

  /**
   * Adds what is unsent. If the transaction fails, `compareWith` must come before the next.
   *
   * @param {Stores} stores
   */
  send({ pieces, sheets }) {
    if (!this.hasUnsentText()) return;
    const piece = { after: this.#last, id: randomId(), text: this.text.slice(this.#sent) };
    pieces.add(piece, [this.name, piece.after]);
    sheets.put({ name: this.name, changed: Date.now() });
    if (this.replaces !== undefined && piece.after === START) {
      sheets.put({ name: this.replaces, changed: Date.now(), isReplaced: true });
    }
    [this.#sent, this.#last] = [this.text.length, piece.id];
  }

  /**
   * Finds how much of the text is stored. If another tab has added something else there, the sheet moves
   * to a new name, under which nothing is stored yet.
   *
   * @param {Piece[]} chain What the database has under its name.
   * @returns {boolean} Whether it moved.
   */
  compareWith(chain) {
    [this.#sent, this.#last] = [0, START];
    for (const piece of chain) {
      if (!this.hasUnsentText()) break;
      if (!this.text.startsWith(piece.text, this.#sent)) {
        [this.name, this.#sent, this.#last] = [HeldSheet.newName(), 0, START];
        return true;
      }
      [this.#sent, this.#last] = [this.#sent + piece.text.length, piece.id];
    }
    return false;
  }
}
