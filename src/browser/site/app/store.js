// Carries out the game's storage requests, which `src/app/storage.rs` describes, on the browser's database.
//
// Tabs take no locks. Two may show the same sheet, and whichever adds to it second carries on in a copy.

import { piecesOf, readChain, resultOf, textOf, transact } from "./database.js";
import { HeldSheet } from "./held-sheet.js";
import { Saver, describe } from "./saver.js";

/**
 * @import { Entry, Piece, Stores } from "./database.js"
 * @import { Tell } from "./loop.js"
 */

/**
 * What the game needs before its first frame.
 *
 * @typedef {object} Found
 * @property {string} [name] The sheet to come back to.
 * @property {string} [text] That sheet's text.
 * @property {string} [settings]
 */

/** The key of the sheet that is read at start-up. */
const HOME_KEY = 0;

/** How long a sheet that was thrown away takes up room. */
const DISCARDED_KEPT_MS = 7 * 24 * 60 * 60 * 1000;

export class Store {
  #tell;
  #saver;
  /** The key of the sheet to come back to. @type {number | undefined} */
  #shown;

  /** @param {Tell} tell */
  constructor(tell) {
    this.#tell = tell;
    this.#saver = new Saver(tell, (sheet) => {
      this.#named(sheet);
      tell((shell, now) => shell.keptBoth(sheet.name, now));
    });
  }

  /**
   * Never fails: with no storage the game starts afresh, and hears of the trouble when it first saves.
   *
   * @returns {Promise<Found>}
   */
  async open() {
    // Meanwhile the browser or another tab may have removed a sheet that this one holds.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) return;
      this.#noteShown();
      void this.#saver.repair();
    });
    // This keeps the browser from clearing the pad to make room. In a tab, some would ask the player first.
    if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.().catch(console.warn);
    try {
      await this.#saver.connect();
      const found = await this.#transact("readonly", (stores) => this.#findHome(stores));
      this.#transact("readwrite", removeLongDiscarded).catch(console.warn);
      return found;
    } catch {
      return {};
    }
  }

  /**
   * @param {number} key
   * @param {string} text
   * @param {string | undefined} replaces
   */
  create(key, text, replaces) {
    const sheet = Object.assign(this.#hold(key, HeldSheet.newName(), []), { text, replaces, isNew: true });
    this.#saver.sendSoon();
    this.#named(sheet);
  }

  /**
   * @param {number} key
   * @param {string} text
   */
  append(key, text) {
    const sheet = this.#saver.held.get(key);
    if (sheet) sheet.text += text;
    this.#saver.sendSoon();
  }

  /** @param {number} key */
  show(key) {
    this.#shown = key;
    this.#noteShown();
  }

  /** @param {number} key */
  release(key) {
    this.#saver.release(key);
  }

  /**
   * The sheet is only discarded, so that it comes back whole if another tab has it and plays on.
   *
   * @param {number} key
   */
  delete(key) {
    const sheet = this.#saver.held.get(key);
    if (!sheet?.isNew) return this.release(key);
    this.#saver.held.delete(key);
    this.#transact("readwrite", async (stores) => {
      if (!sheet.text.startsWith(textOf(await readChain(stores, sheet.name)))) return;
      await amend(stores, sheet.name, { discarded: Date.now() });
      if (sheet.replaces !== undefined) await amend(stores, sheet.replaces, { isReplaced: false });
    }).catch(console.warn);
  }

  /**
   * @param {number} key
   * @param {string} name
   */
  take(key, name) {
    this.#read(name).then(
      (chain) => {
        const { text } = this.#hold(key, name, chain);
        if (key === this.#shown) this.#noteShown();
        this.#tell((shell, now) => shell.taken(key, name, text, undefined, now));
      },
      (error) => this.#tell((shell, now) => shell.taken(key, name, undefined, describe(error), now)),
    );
  }

  /** @param {string} name */
  peek(name) {
    this.#read(name).then(
      (chain) => this.#tell((shell, now) => shell.peeked(name, textOf(chain), undefined, now)),
      (error) => this.#tell((shell, now) => shell.peeked(name, undefined, describe(error), now)),
    );
  }

  list() {
    void this.#transact("readonly", listed)
      .catch(() => [])
      .then((entries) =>
        this.#tell((shell, now) => shell.listed(JSON.stringify(entries.map(withLocalDate)), now)),
      );
  }

  /** @param {string} name */
  discard(name) {
    this.#transact("readwrite", (stores) => amend(stores, name, { discarded: Date.now() })).catch(
      console.warn,
    );
  }

  /** @param {string} name */
  restore(name) {
    this.#transact("readwrite", (stores) => amend(stores, name, { discarded: undefined })).catch(
      console.warn,
    );
  }

  /** @param {string} text */
  saveSettings(text) {
    this.#saver.note("settings", text);
  }

  retry() {
    void this.#saver.repair().then(() => this.#saver.report());
  }

  /**
   * A tab that is reloaded comes back to its own sheet, and a new one to the sheet shown last in any.
   *
   * @param {Stores} stores
   * @returns {Promise<Found>}
   */
  async #findHome(stores) {
    const note = (/** @type {string} */ name) => resultOf(stores.notes.get(name));
    const [settings, latest] = await Promise.all([note("settings"), note("latest")]);
    /** @type {(name: unknown) => Promise<Entry | undefined>} */
    const entryOf = async (name) =>
      typeof name === "string" ? [await resultOf(stores.sheets.get(name))].find(isListed) : undefined;
    const home = (await entryOf(history.state)) ?? (await entryOf(latest)) ?? (await listed(stores))[0];
    if (!home) return { settings };
    const { name, text } = this.#hold(HOME_KEY, home.name, await readChain(stores, home.name));
    return { name, text, settings };
  }

  /**
   * @param {number} key
   * @param {string} name
   * @param {Piece[]} chain
   * @returns {HeldSheet}
   */
  #hold(key, name, chain) {
    const sheet = new HeldSheet(key, name, chain);
    this.release(key);
    this.#saver.held.set(key, sheet);
    return sheet;
  }

  /** @param {HeldSheet} sheet */
  #named(sheet) {
    const { key, name } = sheet;
    if (this.#saver.held.get(key) !== sheet) return;
    if (key === this.#shown) this.#noteShown();
    this.#tell((shell, now) => shell.created(key, name, now));
  }

  #noteShown() {
    const sheet = this.#shown === undefined ? undefined : this.#saver.held.get(this.#shown);
    if (!sheet) return;
    this.#saver.note("latest", sheet.name);
    try {
      history.replaceState(sheet.name, "");
    } catch {
      // Safari limits how often this may be done. A reload then comes back to the sheet shown before.
    }
  }

  /**
   * @param {string} name
   * @returns {Promise<Piece[]>}
   */
  async #read(name) {
    const chain = await this.#transact("readonly", (stores) => readChain(stores, name));
    if (chain.length === 0) throw new Error("it is no longer in the browser's storage");
    return chain;
  }

  /**
   * @template Result
   * @param {IDBTransactionMode} mode
   * @param {(stores: Stores) => Promise<Result>} work
   * @returns {Promise<Result>}
   */
  #transact(mode, work) {
    this.#saver.send();
    return transact(this.#saver.database, mode, work);
  }
}

/**
 * @param {Entry | undefined} entry
 * @returns {boolean}
 */
function isListed(entry) {
  return entry !== undefined && entry.discarded === undefined && !entry.isReplaced;
}

/**
 * The pad, newest first.
 *
 * @param {Stores} stores
 * @returns {Promise<Entry[]>}
 */
async function listed({ sheets }) {
  /** @type {Entry[]} */
  const entries = await resultOf(sheets.getAll());
  return entries.filter(isListed).sort((one, other) => other.changed - one.changed);
}

/**
 * @param {Entry} entry
 * @returns {[string, number, number, number, number, number]}
 */
function withLocalDate({ name, changed }) {
  const date = new Date(changed);
  return [name, date.getFullYear(), date.getMonth() + 1, date.getDate(), date.getHours(), date.getMinutes()];
}

/**
 * @param {Stores} stores
 * @param {string} name
 * @param {Partial<Entry>} change
 */
async function amend({ sheets }, name, change) {
  const entry = await resultOf(sheets.get(name));
  if (entry) sheets.put({ ...entry, ...change });
}

/** @param {Stores} stores */
async function removeLongDiscarded({ sheets, pieces }) {
  /** @type {Entry[]} */
  const entries = await resultOf(sheets.getAll());
  for (const { name, discarded } of entries) {
    if (discarded === undefined || Date.now() - discarded < DISCARDED_KEPT_MS) continue;
    sheets.delete(name);
    pieces.delete(piecesOf(name));
  }
}
